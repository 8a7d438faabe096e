// Sending a call, once, and saying truly what came of it.
import type { HttpResponse, OutboundRequest } from '../../contract/http.ts'
import type { JsonObject } from '../../contract/json.ts'
import type { CallResult } from '../../contract/protocol.ts'
import { send } from '../../transport/send.ts'
import {
  type Admitted,
  type Approval,
  type Awaitable,
  type Check,
  enter,
  policyVersionOf,
  refusal,
  timeOf,
} from '../state.ts'

/** The business API's answer, or why there was none. */
export type ApiAnswer = Required<HttpResponse> | { status: undefined; error: string }

const DEFAULT_TIMEOUT_MS = 8000
const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 }

/** Nothing is awaited between the last check and the claim, so no other attempt can come between them. */
export async function dispatch(admitted: Admitted, approval?: Approval): Promise<CallResult> {
  const { gates, world, call } = admitted
  const stop = (approval && gates.checkUnused(admitted, approval)) ?? gates.checkRateLimit(admitted)
  if (stop) return gates.halt(admitted, stop)
  gates.countDispatch(admitted)
  const key = gates.claim(admitted, approval)
  gates.audit(admitted, {
    kind: 'decision',
    event: 'allowed',
    facts: gates.groundsOf(admitted, approval),
    data: { arguments: admitted.args },
  })
  const flight = gates.execute(admitted, gates.buildRequest(admitted, key))
  world.flights.set(call, flight)
  return flight.finally(() => world.flights.delete(call))
}

export function checkUnused(_admitted: Admitted, { used }: Approval): Check {
  return used ? { outcome: 'approval_required', reason: 'approval_used' } : undefined
}

/** Each subject has its own allowance for a tool, across all its tasks. */
export function rateLimitKeyOf({ capability, subject }: Admitted): string {
  return JSON.stringify([capability.tool, subject?.id])
}

/** The times of the dispatches that count against this one. The window slides. */
export function recentDispatches(admitted: Admitted, window: string): number[] {
  const { gates, world } = admitted
  const since = timeOf(world) - Number.parseInt(window, 10) * (UNIT_MS[window.slice(-1)] as number)
  return (world.standing.usage[gates.rateLimitKeyOf(admitted)] ?? []).filter((time) => time > since)
}

export function checkRateLimit(admitted: Admitted): Check {
  const limit = admitted.capability.declaration.execution?.rate_limit
  const isSpent = limit && admitted.gates.recentDispatches(admitted, limit.window).length >= limit.count
  return isSpent ? refusal('rate_limited') : undefined
}

export function countDispatch(admitted: Admitted): void {
  const { gates, world, capability } = admitted
  const limit = capability.declaration.execution?.rate_limit
  if (!limit) return
  const times = [...gates.recentDispatches(admitted, limit.window), timeOf(world)]
  world.standing.usage[gates.rateLimitKeyOf(admitted)] = times
  gates.persist(world, { kind: 'standing', standing: world.standing })
}

/** Spends the approval and marks the call as sent, in one journal entry. Gives the call's idempotency key. */
export function claim(admitted: Admitted, approval?: Approval): string {
  const { gates, call, tool, args } = admitted
  call.claim = { tool, argsHash: gates.hash(args), idempotencyKey: gates.idempotencyKeyOf(admitted) }
  if (approval) approval.used = true
  enter(admitted, 'executing')
  return call.claim.idempotencyKey
}

/** Why the call may go, for the audit trail. It explains an approval that is kept across a change of policy. */
export function groundsOf({ world, capability }: Admitted, approval?: Approval): JsonObject {
  return {
    scope: capability.declaration.scope,
    risk: capability.risk,
    decision_id: approval?.decision?.message.decision_id,
    approved_policy_version: approval?.intent.policyVersion,
    current_policy_version: policyVersionOf(world),
  }
}

export async function execute(admitted: Admitted, request: OutboundRequest): Promise<CallResult> {
  const { gates } = admitted
  const result = await gates.readAnswer(admitted, await gates.callApi(admitted, request))
  enter(admitted, result.outcome, result)
  gates.auditResult(admitted, result)
  return result
}

/** One request. It is not retried, and a redirect is not followed. */
export function callApi(admitted: Admitted, request: OutboundRequest): Promise<ApiAnswer> {
  const { gates } = admitted
  return gates
    .transmit(request, gates.timeoutOf(admitted))
    .catch((error: Error) => ({ status: undefined, error: error.message }))
}

export function timeoutOf({ capability }: Admitted): number {
  return capability.declaration.execution?.timeout_ms ?? DEFAULT_TIMEOUT_MS
}

/** Every request of the runtime leaves here. */
export function transmit(request: OutboundRequest, deadlineMs: number): Promise<Required<HttpResponse>> {
  return send(request, deadlineMs)
}

/** Only a 4xx says that a write did not happen. After silence, a redirect or a 5xx, someone has to find out. */
export function readAnswer({ capability }: Admitted, answer: ApiAnswer): Awaitable<CallResult> {
  const uncertain = capability.readonly ? 'failed' : 'reconciliation_required'
  if (answer.status === undefined) return { outcome: uncertain, reason: 'no_answer', text: answer.error }
  const { status, body: text } = answer
  if (status >= 200 && status < 300) return { outcome: 'succeeded', text }
  return { outcome: status >= 400 && status < 500 ? 'failed' : uncertain, reason: `status_${status}`, text }
}
