/** HTTP messages as plain data, so that they can be recorded as they are. Header names are lower case. */
export interface HttpRequest {
  method: string
  /** Path and query exactly as sent, relative to the application's base URL. */
  target: string
  headers: Record<string, string>
  body: string
}

export interface HttpResponse {
  status: number
  headers?: Record<string, string>
  body?: string
}

export interface OutboundRequest extends Omit<HttpRequest, 'target'> {
  url: string
}

/** A server, free of any transport. The answer `drop` closes the connection with no reply. */
export type Application = (request: HttpRequest) => Promise<HttpResponse | 'drop'>

export function jsonResponse(status: number, value: unknown): HttpResponse {
  return { status, headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) }
}
