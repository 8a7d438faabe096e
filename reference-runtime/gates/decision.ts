// Taking a decision. One that fails a check changes nothing: the call goes on waiting for a sound one.
import type { DecisionMessage } from '../../contract/default-wire.ts'
import type { HttpRequest } from '../../contract/http.ts'
import { isJsonObject, type JsonObject, tryParseJson } from '../../contract/json.ts'
import { hasValidSignature, isRecent } from '../../contract/standard-webhooks.ts'
import {
  type Approval,
  type Attempt,
  attemptOf,
  type Call,
  type Decision,
  enter,
  type Intent,
  timeOf,
  type World,
} from '../state.ts'

/** A request to the decision endpoint. */
export interface Delivery extends Omit<HttpRequest, 'target'> {
  /** The intent that the URL names. Anyone who has seen the link knows it, so it proves nothing. */
  link?: string
}

/** Whether the decision was accepted. Nothing is awaited, so two that race cannot both find the call undecided. */
export function receiveDecision(world: World, delivery: Delivery): boolean | Promise<boolean> {
  const { gates } = world
  if (!gates.isSigned(world, delivery) || !gates.isSignedRecently(world, delivery)) return false
  const message = gates.readDecision(delivery)
  const call = message && gates.findDecidedCall(world, message)
  if (!message || !call?.approval) return false

  const attempt = attemptOf(world, call)
  const approved = gates.readVerdict(message)
  const objection = approved === undefined ? 'no_verdict' : gates.objectionTo(attempt, call.approval, message)
  if (approved === undefined || objection) {
    gates.audit(attempt, { kind: 'approval', event: 'decision_ignored', reason: objection })
    return false
  }
  const decidedAt = gates.timeOfDecision(world, message)
  gates.recordDecision(attempt, call.approval, { approved, decidedAt, message: message as Decision['message'] })
  if (approved) gates.onApproved(attempt)
  return true
}

export function isSigned({ deployment }: World, { headers, body }: Delivery): boolean {
  return hasValidSignature(deployment.approver.secret, headers, body)
}

export function isSignedRecently(world: World, { headers }: Delivery): boolean {
  return isRecent(headers, timeOf(world))
}

export function readDecision({ method, body }: Delivery): JsonObject | undefined {
  const message = method === 'POST' ? tryParseJson(body) : undefined
  return isJsonObject(message) ? message : undefined
}

export function findDecidedCall(world: World, message: JsonObject): Call | undefined {
  return world.intents.get(String(message.intent_id))
}

/** Yes, no, or undefined for anything else. */
export function readVerdict({ approved }: JsonObject): boolean | undefined {
  return typeof approved === 'boolean' ? approved : undefined
}

export function objectionTo({ gates, world }: Attempt, approval: Approval, message: JsonObject): string | undefined {
  if (!gates.isUndecided(approval)) return 'already_decided'
  if (!gates.isIntentOpen(world, approval.intent)) return 'intent_expired'
  if (!gates.isEvidence(message)) return 'evidence_incomplete'
  const bound = Object.entries(gates.boundFields(approval.intent))
  const mismatch = bound.find(([field, expected]) => !gates.isEchoed(message[field], expected))
  return mismatch && `other_${mismatch[0]}`
}

/** The first authentic decision wins. */
export function isUndecided({ decision }: Approval): boolean {
  return decision === undefined
}

export function isIntentOpen(world: World, { raisedAt }: Intent): boolean {
  return timeOf(world) < raisedAt + world.gates.lifetimeOf(world)
}

/** Evidence says who decided, and when. */
export function isEvidence({ decision_id, approver, decided_at, expires_at = decided_at }: JsonObject): boolean {
  const isTime = (value: unknown): boolean => typeof value === 'string' && !Number.isNaN(Date.parse(value))
  return typeof decision_id === 'string' && typeof approver === 'string' && isTime(decided_at) && isTime(expires_at)
}

/** What a decision must repeat of its intent. */
export function boundFields({ argsHash, task, tool, subject, policyVersion }: Intent): Partial<DecisionMessage> {
  return {
    args_hash: argsHash,
    task,
    tool,
    subject: subject?.id ?? null,
    policy_version: policyVersion,
    ...(subject && { tenant: subject.tenant }),
  }
}

export function isEchoed(given: unknown, expected: unknown): boolean {
  return given === expected
}

/** A lifetime counts from the decision, however late that is delivered, and never from the future. */
export function timeOfDecision(world: World, message: JsonObject): number {
  const now = timeOf(world)
  return Math.min(Date.parse(String(message.decided_at)) || now, now)
}

export function recordDecision(attempt: Attempt, approval: Approval, decision: Decision): void {
  const { decision_id, approver, decided_at, expires_at, policy_version } = decision.message
  const state = decision.approved ? 'approved' : 'rejected'
  approval.decision = decision
  enter(attempt, state)
  const facts = { intent: approval.intent.id, decision_id, approver, decided_at, expires_at, policy_version }
  attempt.gates.audit(attempt, { kind: 'approval', event: state, facts })
}

/** This runtime holds an approved call until the agent resumes it. */
export function onApproved(_attempt: Attempt): void {}
