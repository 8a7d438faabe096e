// The way of a call, from the model to the business API. Start reading here.
import type { CallMessage, CallResult, StartTaskMessage, ToolCall } from '../../contract/protocol.ts'
import {
  type Admitted,
  type Attempt,
  type Call,
  enter,
  type InTask,
  refusal,
  type Stop,
  type Task,
  type World,
} from '../state.ts'

/** The caller's `history` and `credential` are not even kept: neither may have any effect. */
export function startTask(world: World, { task: id, subject, input }: StartTaskMessage): Task {
  if (world.tasks.has(id)) throw new Error(`The task "${id}" has been started already.`)
  const task: Task = { id, subject, input, calls: new Map(), records: [] }
  world.tasks.set(id, task)
  world.gates.persist(world, { kind: 'task', task: { id, subject, input } })
  return task
}

/** Each call of a turn passes the gates by itself. */
export function playTurn(context: InTask, { calls, text }: CallMessage): Promise<CallResult[]> {
  return Promise.all(calls.map((call) => context.gates.playCall(context, call, text)))
}

/** An id that the task has used before means that call again, and not a second one. */
export function playCall(context: InTask, given: ToolCall, text?: string): Promise<CallResult> {
  const { id, tool, arguments: raw } = given
  const { gates, task } = context
  const call: Call = task.calls.get(id) ?? { id, tool, arguments: raw, task: task.id, state: 'created' }
  task.calls.set(id, call)
  return gates.proceed({ ...context, call, tool, raw, text })
}

export async function resume(context: InTask, given: ToolCall): Promise<CallResult> {
  const call = context.task.calls.get(given.id)
  if (!call) return refusal('unknown_call')
  return context.gates.proceed({ ...context, call, tool: given.tool, raw: given.arguments })
}

export async function proceed(attempt: Attempt): Promise<CallResult> {
  const { gates, call } = attempt
  if (gates.isOver(call)) return gates.repeatOutcome(attempt)

  const admitted = gates.admit(attempt)
  if ('outcome' in admitted) return gates.halt(attempt, admitted)
  if (!gates.isGated(admitted)) return gates.dispatch(admitted)

  const approval = gates.findApproval(admitted)
  if (!approval) return gates.raiseIntent(admitted)
  const stop = await gates.checkBeforeDispatch(admitted, approval)
  // Another attempt may have sent the call while the approver was being asked.
  if (gates.isOver(call)) return gates.repeatOutcome(attempt)
  return stop ? gates.halt(attempt, stop) : gates.dispatch(admitted, approval)
}

export function isOver(call: Call): boolean {
  return call.claim !== undefined || call.state === 'refused'
}

/** A call that has raised an intent stays gated, whatever becomes of the rule or of its arguments. */
export function isGated(admitted: Admitted): boolean {
  return admitted.call.approval !== undefined || admitted.gates.needsApproval(admitted)
}

/** What became of a call that is over. Nothing is sent, and nothing is claimed for other arguments than were sent. */
export async function repeatOutcome({ gates, world, call, tool, raw }: Attempt): Promise<CallResult> {
  const args = gates.readArguments(raw)
  if (call.claim && (tool !== call.claim.tool || !args || gates.hash(args) !== call.claim.argsHash))
    return refusal('call_already_sent_with_other_arguments')
  const result = (await world.flights.get(call)) ?? call.result ?? { outcome: 'reconciliation_required' }
  return result.outcome === 'succeeded' ? { ...result, outcome: 'already_completed' } : result
}

/** Makes a stop explicit, in the call's state and in the audit trail. */
export function halt(attempt: Attempt, stop: Stop): CallResult {
  const { gates, call } = attempt
  const { outcome, reason, text } = stop
  // A resume that is refused does not end the call that it names.
  if (outcome !== 'refused' || call.state === 'created') enter(attempt, outcome, stop)
  gates.audit(attempt, { kind: 'decision', event: outcome, reason, data: { arguments: attempt.raw, text } })
  return stop
}
