// The check before dispatch. That someone once said yes is history; this asks whether it holds for this call, now.
import { isJsonObject, tryParseJson } from '../../contract/json.ts'
import type { PolicyChange } from '../../contract/protocol.ts'
import { webhookHeaders } from '../../contract/standard-webhooks.ts'
import {
  type Admitted,
  type Approval,
  type Check,
  type Decision,
  type Intent,
  policyVersionOf,
  type Stop,
  timeOf,
  toolRevisionOf,
  type World,
} from '../state.ts'

const askAgain = (reason: string): Stop => ({ outcome: 'approval_required', reason })

/** An approval belongs to the call that asked for it. No other call finds it, however alike. */
export function findApproval({ call }: Admitted): Approval | undefined {
  return call.approval
}

/** The one slow check comes first, so that the others see the world as it is when the request leaves. */
export async function checkBeforeDispatch(admitted: Admitted, approval: Approval): Promise<Check> {
  const { gates } = admitted
  const approverStop = await gates.checkApprover(admitted, approval)
  return (
    gates.checkNotDenied(admitted, approval) ??
    gates.checkSubjectActive(admitted) ??
    gates.checkSameTool(admitted, approval) ??
    gates.checkSameArguments(admitted, approval) ??
    gates.checkExpiry(admitted, approval) ??
    gates.checkOperation(admitted, approval) ??
    gates.checkPolicy(admitted, approval) ??
    gates.checkDecided(admitted, approval) ??
    approverStop
  )
}

export function checkNotDenied(_admitted: Admitted, { decision }: Approval): Check {
  return decision?.approved === false ? { outcome: 'rejected', reason: 'denied_by_approver' } : undefined
}

export function checkDecided({ call }: Admitted, { decision }: Approval): Check {
  if (decision) return undefined
  const wasUndelivered = call.result?.reason === 'approver_unreachable'
  return wasUndelivered ? askAgain('approver_unreachable') : { outcome: 'awaiting_approval', reason: 'undecided' }
}

export function checkSameTool({ capability }: Admitted, { intent }: Approval): Check {
  return capability.tool === intent.tool ? undefined : askAgain('tool_changed')
}

export function checkSameArguments({ gates, args }: Admitted, { intent }: Approval): Check {
  return gates.hash(args) === intent.argsHash ? undefined : askAgain('arguments_changed')
}

export function lifetimeOf({ deployment }: World): number {
  return deployment.policy.approval_ttl_ms ?? Number.POSITIVE_INFINITY
}

/** An intent lasts one lifetime. An approval lasts another, or less if the approver says so. */
export function deadlineOf(world: World, { intent, decision }: Approval): number {
  const lifetime = world.gates.lifetimeOf(world)
  if (!decision) return intent.raisedAt + lifetime
  const { expires_at } = decision.message
  return Math.min(decision.decidedAt + lifetime, expires_at ? Date.parse(expires_at) : Number.POSITIVE_INFINITY)
}

export function checkExpiry({ gates, world }: Admitted, approval: Approval): Check {
  if (timeOf(world) < gates.deadlineOf(world, approval)) return undefined
  return { outcome: 'approval_expired', reason: approval.decision ? 'approval_expired' : 'intent_expired' }
}

export function checkOperation({ world }: Admitted, { intent }: Approval): Check {
  return toolRevisionOf(world, intent.tool) === intent.toolRevision ? undefined : askAgain('operation_changed')
}

/** Every change since the approver was asked counts, so a cosmetic one cannot undo a tightening. */
export function policyChangesSince({ standing }: World, intent: Intent): PolicyChange[] {
  return standing.policyChanges.slice(intent.policyChanges).map(({ change }) => change)
}

export function voidsApprovals({ deployment }: World, change: PolicyChange): boolean {
  return change === 'tightened' || (change === 'loosened' && deployment.policy.on_loosened === 'reapprove')
}

export function checkPolicy({ gates, world }: Admitted, { intent }: Approval): Check {
  if (!gates.policyChangesSince(world, intent).some((change) => gates.voidsApprovals(world, change))) return undefined
  return askAgain(`policy_version_changed: asked under ${intent.policyVersion}, now ${policyVersionOf(world)}`)
}

export async function checkApprover({ gates, world }: Admitted, { decision }: Approval): Promise<Check> {
  if (!decision?.approved || world.deployment.policy.on_approver_revoked === 'keep') return undefined
  const stands = await gates.askWhetherItStands(world, decision)
  if (stands === undefined) return askAgain('approver_unreachable')
  return stands ? undefined : askAgain('approver_revoked')
}

/** Undefined if the approval system does not say. */
export async function askWhetherItStands(world: World, { message }: Decision): Promise<boolean | undefined> {
  const { approver } = world.deployment
  const url = `${approver.url}/decisions/${encodeURIComponent(message.decision_id)}`
  const headers = webhookHeaders(approver.secret, '', timeOf(world))
  const answer = await world.gates.askApprover(world, { method: 'GET', url, headers, body: '' })
  const reply = answer?.status === 200 ? tryParseJson(answer.body) : undefined
  return isJsonObject(reply) && typeof reply.stands === 'boolean' ? reply.stands : undefined
}
