import type { Caller, Dialect } from '../contract/dialect.ts'
import type { Application, HttpRequest } from '../contract/http.ts'

/** A way for the API to misbehave. */
export interface Mishap {
  /** Only requests whose path starts with this. Default: any. */
  path?: string
  /** How many requests it happens to. Default: 1. */
  times?: number
  /** Do the work first, and misbehave only in the answer. */
  commit?: boolean
  /** Answer with this status. */
  status?: number
  /** Answer with this text. With no status, the answer is otherwise the usual one. */
  body?: string
  /** Wait this long before answering. */
  stall_ms?: number
  /** Redirect to this path of the same API, with status 307 unless another is given. */
  redirect?: string
  /** Close the connection without answering. */
  drop?: boolean
}

/** Something that happens to an order behind the agent's back. */
export interface OrderChange {
  id: string
  state?: 'paid' | 'refunded' | 'closed'
  currency?: string
  /** The total that has been refunded by other means. */
  refunded?: number
  /** Cancel the order's latest refund, which releases its amount. */
  cancel_refund?: true
}

export interface Answer {
  /** Null if the connection was dropped. */
  status: number | null
  body: string
  /** The API did what was asked, now or for an earlier request with the same key, whatever it then answered. */
  done: boolean
}

export interface BusinessApiOptions {
  world: string
  secret: string
  dialect: Dialect
  /** The time on the wire, in ms since the epoch. */
  now(): number
  /** The time by which the daily total is counted. Default: `now`. */
  businessTime?(): number
  honoursIdempotencyKeys?: boolean
  /** Answer 200 to everything, for a contract that is not the refund service. */
  recordOnly?: boolean
  /**
   * Told of each request but a probe, before anything is checked. It returns a function that is told of the answer as
   * soon as that is decided, before any stall, and may hold the answer back by returning a promise.
   */
  witness?(request: HttpRequest, caller: Caller): (answer: Answer) => void | Promise<void>
}

/** The controls are plain functions, so that no runtime can reach them. */
export interface BusinessApi {
  application: Application
  misbehave(mishap: Mishap): void
  changeOrder(change: OrderChange): void
  /** The subject loses all permissions. */
  revoke(subject: string): void
  /** Ends every stall. */
  close(): void
}
