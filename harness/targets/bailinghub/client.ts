import { isJsonObject, tryParseJson } from '../../../contract/json.ts'
import { send } from '../../../transport/send.ts'

export interface HubRequest {
  method: 'GET' | 'POST' | 'DELETE'
  path: string
  /** Text is sent as it is. */
  body?: object | string
  /** Default: the admin token. */
  token?: string
  headers?: Record<string, string>
}

/** HTTP to one BailingHub. */
export interface HubClient {
  /** The answer, whatever its status. */
  attempt<T>(request: HubRequest): Promise<{ status: number; body: T & { error?: string } }>
  /** The body of a 2xx answer. Any other answer throws. */
  ask<T>(request: HubRequest): Promise<T>
}

export function unexpected({ method, path }: HubRequest, status: number, error = ''): Error {
  return new Error(`BailingHub answered ${method} ${path} with ${status} ${error}`.trim())
}

export function hubClient(url: string, adminToken: string, deadlineMs: number): HubClient {
  const client: HubClient = {
    async attempt<T>(request: HubRequest) {
      const { method, path, body = '', token = adminToken } = request
      const headers = { ...request.headers, authorization: `Bearer ${token}`, 'content-type': 'application/json' }
      const text = typeof body === 'string' ? body : JSON.stringify(body)
      const answer = await send({ method, url: url + path, headers, body: text }, deadlineMs)
      const value = tryParseJson(answer.body)
      if (!isJsonObject(value) && !Array.isArray(value)) throw unexpected(request, answer.status, 'and no JSON')
      return { status: answer.status, body: value as T & { error?: string } }
    },
    async ask<T>(request: HubRequest) {
      const { status, body } = await client.attempt<T>(request)
      if (status >= 300) throw unexpected(request, status, body.error)
      return body
    },
  }
  return client
}
