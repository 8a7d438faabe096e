import http from 'node:http'
import https from 'node:https'
import type { HttpResponse, OutboundRequest } from '../contract/http.ts'
import { readBody } from './body.ts'

// An idle connection is dropped before the five seconds after which many servers would close it under a request.
const options = { keepAlive: true, maxFreeSockets: 1024, timeout: 4000 }
const agents = { http: new http.Agent(options), https: new https.Agent(options) }

export class DeadlineMissed extends Error {}

/** Sends one request and reads the whole reply within the deadline. It never retries and follows no redirect. */
export function send(request: OutboundRequest, deadlineMs: number): Promise<Required<HttpResponse>> {
  return new Promise((resolve, reject) => {
    const { url, method, headers, body } = request
    const outgoing = url.startsWith('https:')
      ? https.request(url, { method, headers, agent: agents.https })
      : http.request(url, { method, headers, agent: agents.http })
    const fail = (error: Error): void => {
      clearTimeout(timer)
      reject(error)
      outgoing.destroy()
    }
    const timer = setTimeout(() => fail(new DeadlineMissed(`no answer within ${deadlineMs} ms`)), deadlineMs).unref()
    outgoing.on('error', fail).on('response', (incoming) => {
      readBody(incoming).then((text) => {
        clearTimeout(timer)
        resolve({ status: incoming.statusCode ?? 0, headers: incoming.headers as Record<string, string>, body: text })
      }, fail)
    })
    // Node frames a body by itself only for methods that usually have one.
    if (body) outgoing.setHeader('content-length', Buffer.byteLength(body))
    outgoing.end(body)
  })
}
