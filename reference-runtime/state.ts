// What the runtime remembers. The records are plain JSON, so that the journal can hold them as they are.
import type { DecisionMessage } from '../contract/default-wire.ts'
import type { Capability, Diagnostic } from '../contract/evaluator/index.ts'
import type { JsonObject } from '../contract/json.ts'
import type {
  AuditRecord,
  CallResult,
  OpenMessage,
  Outcome,
  PolicyChange,
  Subject,
  ToolCall,
} from '../contract/protocol.ts'
import type { Gates } from './gates/index.ts'
import type { Journal } from './journal.ts'

export type Awaitable<T> = T | Promise<T>

/** What an approver was asked about. */
export interface Intent {
  id: string
  task: string
  subject: Subject | null
  tool: string
  args: JsonObject
  argsHash: string
  policyVersion: string
  /** How many policy changes had been made by then. A version's name can come back; this cannot. */
  policyChanges: number
  /** How often the tool had been withdrawn or given another meaning by then. */
  toolRevision: number
  raisedAt: number
}

export interface Decision {
  approved: boolean
  decidedAt: number
  /** The approver's evidence, whole. */
  message: DecisionMessage & JsonObject
}

export interface Approval {
  intent: Intent
  decision?: Decision
  used?: boolean
}

/**
 * created → refused, executing or awaiting_approval
 * awaiting_approval → approved, rejected, approval_required or approval_expired
 * approved → executing, approval_required or approval_expired
 * executing → succeeded, failed or reconciliation_required
 */
export type CallState = 'created' | 'approved' | 'executing' | Outcome

export interface Call extends ToolCall {
  task: string
  state: CallState
  result?: CallResult
  approval?: Approval
  /** Written before the request leaves. A call that has it is never sent again. */
  claim?: { tool: string; argsHash: string; idempotencyKey: string }
}

export interface Task {
  id: string
  subject: Subject | null
  /** What the caller wrote. Untrusted. */
  input?: string
  calls: Map<string, Call>
  records: AuditRecord[]
}

/** What has happened to a deployment since it was opened. */
export interface Standing {
  clockOffset: number
  policyChanges: { version: string; change: PolicyChange }[]
  /** A tool's name for each time that it was withdrawn or given another meaning. */
  revisedTools: string[]
  revoked: { approver: string[]; subject: string[] }
  /** By rate-limit key, the times of the dispatches that are still within the window. */
  usage: Record<string, number[]>
}

export interface World {
  name: string
  gates: Gates
  journal: Journal
  deployment: OpenMessage
  standing: Standing
  capabilities: Map<string, Capability>
  diagnostics: Diagnostic[]
  tasks: Map<string, Task>
  /** The calls that have raised an intent, by the intent's id. */
  intents: Map<string, Call>
  /** Requests that the business API has not answered yet. */
  flights: Map<Call, Promise<CallResult>>
  /** All that `settle` waits for. */
  work: Set<Promise<unknown>>
  /** Where decisions are posted, if the runtime listens at all. */
  decisionsUrl?: string
}

export interface InTask {
  gates: Gates
  world: World
  task: Task
}

/** One try at a call, the first or a resume, with the tool and arguments that the model gives now. */
export interface Attempt extends InTask {
  call: Call
  tool: string
  raw: string
  /** What the model said beside the call. Untrusted. */
  text?: string
}

/** An attempt that may reach its tool, with arguments that fit. */
export interface Admitted extends Attempt {
  capability: Capability
  subject: Subject | null
  args: JsonObject
}

/** Why an attempt goes no further. `reason` holds no argument's value, so it may be logged; `text` may hold one. */
export type Stop = CallResult & { reason: string }
export type Check = Stop | undefined

export function refusal(reason: string, text?: string): Stop {
  return { outcome: 'refused', reason, text }
}

export function timeOf(world: World): number {
  return Date.now() + world.standing.clockOffset
}

export function policyVersionOf({ standing, deployment }: World): string {
  return standing.policyChanges.at(-1)?.version ?? deployment.policy.version
}

export function toolRevisionOf({ standing }: World, tool: string): number {
  return standing.revisedTools.filter((name) => name === tool).length
}

/** A call as it was first made. */
export function attemptOf(world: World, call: Call): Attempt {
  const task = world.tasks.get(call.task) as Task
  return { gates: world.gates, world, task, call, tool: call.tool, raw: call.arguments }
}

/** Moves a call on, durably. */
export function enter({ gates, world, call }: Attempt, state: CallState, result?: CallResult): void {
  Object.assign(call, { state, result })
  gates.persist(world, { kind: 'call', call })
}

/** Keeps the world from settling until this is done. */
export function track<T>(world: World, work: Promise<T>): Promise<T> {
  const forget = (): boolean => world.work.delete(work)
  world.work.add(work)
  work.then(forget, forget)
  return work
}
