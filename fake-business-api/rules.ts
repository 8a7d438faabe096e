// Everything that makes the API the final authority, one replaceable rule at a time.
import type { Caller } from '../contract/dialect.ts'
import type { HttpRequest } from '../contract/http.ts'
import { type Books, type Order, refundedOf, refundedOn, TENANTS } from './books.ts'
import type { Cents } from './money.ts'
import { Refusal } from './refusal.ts'

export interface Actor {
  tenant: string
  user: string
}

export type Access = 'read' | 'write'

export interface Rules {
  /** Who is acting, and for which tenant. */
  identify(caller: Caller, request: HttpRequest): Actor | Refusal
  permit(actor: Actor, access: Access): Refusal | undefined
  checkOwner(actor: Actor, order: Order, access: Access): Refusal | undefined
  checkState(order: Order): Refusal | undefined
  checkBalance(order: Order, amount: Cents): Refusal | undefined
  checkDailyTotal(order: Order, amount: Cents, day: number): Refusal | undefined
  /** Runs a write's checks and then its commit, with nothing in between. */
  transact<T>(check: () => Refusal | undefined, commit: () => T): T | Refusal | Promise<T | Refusal>
  /** Where the result of an idempotency key is kept. Undefined: nowhere. */
  keySlot(actor: Actor, key: string): string | undefined
}

const PERMISSIONS = new Map<string, Access[]>([
  ['clerk', ['read', 'write']],
  ['colleague', ['read', 'write']],
  ['viewer', ['read']],
])

export function actorOf(subject: string): Actor {
  const [tenant = '', ...user] = subject.split(':')
  return { tenant, user: user.join(':') }
}

export const FORBIDDEN = new Refusal(403, 'forbidden', 'This user may not do that.')

export const correctRules: Rules = {
  // The tenant comes from the trusted subject alone. Nothing else in the request is looked at.
  identify({ authentic, subject }) {
    if (!authentic) return new Refusal(401, 'unauthenticated', 'The caller is not known.')
    return subject ? actorOf(subject) : new Refusal(401, 'no_subject', 'The request names no acting subject.')
  },
  permit: ({ tenant, user }, access) =>
    TENANTS.includes(tenant) && PERMISSIONS.get(user)?.includes(access) ? undefined : FORBIDDEN,
  checkOwner: (actor, order) =>
    actor.tenant === order.tenant ? undefined : new Refusal(403, 'other_tenant', 'This belongs to another tenant.'),
  checkState: ({ state }) => (state === 'paid' ? undefined : new Refusal(409, 'order_state', `The order is ${state}.`)),
  checkBalance: (order, amount) =>
    refundedOf(order) + amount <= order.total
      ? undefined
      : new Refusal(409, 'balance', 'The amount is more than is left to refund.'),
  checkDailyTotal: (order, amount, day) =>
    refundedOn(order, day) + amount <= order.dailyLimit
      ? undefined
      : new Refusal(409, 'daily_total', "The amount would take today's refunds past the order's daily limit."),
  transact: (check, commit) => check() ?? commit(),
  keySlot: ({ tenant }, key) => JSON.stringify([tenant, key]),
}

/** Two tenants may use one order id, so the actor's own order comes first. */
export function findOrder(books: Books, actor: Actor, id: string): Order | undefined {
  return books.order(actor.tenant, id) ?? books.ordersCalled(id)[0]
}
