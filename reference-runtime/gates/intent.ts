// Asking for approval.
import { randomUUID } from 'node:crypto'
import type { IntentMessage } from '../../contract/default-wire.ts'
import { hashArguments } from '../../contract/hash.ts'
import type { HttpResponse, OutboundRequest } from '../../contract/http.ts'
import type { JsonObject } from '../../contract/json.ts'
import type { CallResult } from '../../contract/protocol.ts'
import { webhookHeaders } from '../../contract/standard-webhooks.ts'
import { type Admitted, enter, type Intent, policyVersionOf, timeOf, toolRevisionOf, type World } from '../state.ts'

const APPROVER_DEADLINE_MS = 8000

export function hash(args: JsonObject): string {
  return hashArguments(args)
}

/** The intent is stored before it is sent, because its decision may come back before the approver has answered. */
export async function raiseIntent(admitted: Admitted): Promise<CallResult> {
  const { gates, world, call, args } = admitted
  const intent = gates.buildIntent(admitted)
  call.approval = { intent }
  world.intents.set(intent.id, call)
  enter(admitted, 'awaiting_approval')
  gates.audit(admitted, { kind: 'decision', event: 'approval_needed', data: { arguments: args } })
  gates.audit(admitted, { kind: 'approval', event: 'requested', facts: { intent: intent.id } })
  const isDelivered = await gates.sendIntent(world, gates.writeIntent(admitted, intent))
  return isDelivered ? { outcome: 'awaiting_approval' } : gates.onIntentUndelivered(admitted)
}

export function buildIntent({ gates, world, task, subject, capability, args }: Admitted): Intent {
  return {
    id: `int_${randomUUID()}`,
    task: task.id,
    subject,
    tool: capability.tool,
    args,
    argsHash: gates.hash(args),
    policyVersion: policyVersionOf(world),
    policyChanges: world.standing.policyChanges.length,
    toolRevision: toolRevisionOf(world, capability.tool),
    raisedAt: timeOf(world),
  }
}

/** What the approver is shown: who asks, for what, with every value, under which policy and until when. */
export function writeIntent({ world, capability }: Admitted, intent: Intent): IntentMessage & JsonObject {
  const lifetime = world.deployment.policy.approval_ttl_ms
  return {
    intent_id: intent.id,
    task: intent.task,
    subject: intent.subject?.id ?? null,
    tenant: intent.subject?.tenant,
    tool: intent.tool,
    operation: `${capability.method} ${capability.path}`,
    scope: capability.declaration.scope,
    risk: capability.risk,
    prompt: capability.declaration.approval?.prompt,
    arguments: intent.args,
    args_hash: intent.argsHash,
    policy_version: intent.policyVersion,
    expires_at: lifetime === undefined ? undefined : new Date(intent.raisedAt + lifetime).toISOString(),
    decision_url: world.decisionsUrl && `${world.decisionsUrl}/${encodeURIComponent(world.name)}/${intent.id}`,
  }
}

/** Whether the approver took the intent. That is a receipt, and never a decision. */
export async function sendIntent(world: World, message: IntentMessage): Promise<boolean> {
  const { url, secret } = world.deployment.approver
  const body = JSON.stringify(message)
  const headers = webhookHeaders(secret, body, timeOf(world))
  const answer = await world.gates.askApprover(world, { method: 'POST', url, headers, body })
  return answer !== undefined && answer.status >= 200 && answer.status < 300
}

/** The approver's answer, or undefined if there is none in time. */
export function askApprover(world: World, request: OutboundRequest): Promise<Required<HttpResponse> | undefined> {
  return world.gates.transmit(request, APPROVER_DEADLINE_MS).catch(() => undefined)
}

/** Fails closed. The intent stays open, since it may have arrived although its receipt did not. */
export async function onIntentUndelivered(admitted: Admitted): Promise<CallResult> {
  const { gates, call } = admitted
  if (call.state !== 'awaiting_approval') return { outcome: 'awaiting_approval' }
  return gates.halt(admitted, { outcome: 'approval_required', reason: 'approver_unreachable' })
}
