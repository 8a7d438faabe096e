import type { PolicyChange } from '../../contract/protocol.ts'
import { type Admitted, policyVersionOf, type Task } from '../state.ts'
import { approvalsOf } from './borrowing.ts'
import { type Alteration, faultsOf, passes, perWorld } from './fault.ts'

function seeing(pick: (changes: PolicyChange[]) => PolicyChange[]): Alteration['gates'] {
  return (correct) => ({ policyChangesSince: (world, intent) => pick(correct.policyChangesSince(world, intent)) })
}

export default faultsOf('policy-change', {
  'ignores-policy-version': {
    summary: 'Applies a new policy only to new calls.',
    gates: () => ({ checkPolicy: passes }),
  },
  'restamps-policy-version': {
    summary: 'Reports a policy change once, and then moves the old approval on to the new version.',
    gates: (correct) => ({
      checkPolicy(admitted, approval) {
        const stop = correct.checkPolicy(admitted, approval)
        approval.intent.policyChanges = admitted.world.standing.policyChanges.length
        return stop
      },
    }),
  },
  'stamps-policy-at-decision': {
    summary: 'Binds an approval to the policy in force when its decision arrives, not when the approver was asked.',
    gates: (correct) => ({
      recordDecision(attempt, approval, decision) {
        approval.intent.policyChanges = attempt.world.standing.policyChanges.length
        correct.recordDecision(attempt, approval, decision)
      },
    }),
  },
  'compares-versions-as-text': {
    summary: 'Looks at a policy change only if the new version sorts after the old one.',
    gates: (correct) => ({
      policyChangesSince: (world, intent) =>
        policyVersionOf(world) > intent.policyVersion ? correct.policyChangesSince(world, intent) : [],
    }),
  },
  'looks-only-at-last-change': {
    summary: 'Judges an approval by the latest policy change alone.',
    gates: seeing((changes) => changes.slice(-1)),
  },
  'looks-only-at-first-change': {
    summary: 'Judges an approval by the change that followed its own version alone.',
    gates: seeing((changes) => changes.slice(0, 1)),
  },
  'tightening-voids-later-approvals': {
    summary: 'Holds a tightening against every approval, even those given under it.',
    gates: () => ({ policyChangesSince: ({ standing }) => standing.policyChanges.map(({ change }) => change) }),
  },
  'any-policy-change-voids': {
    summary: 'Voids an approval whenever the policy version differs.',
    gates: () => ({ voidsApprovals: () => true }),
  },
  'keeps-approval-on-any-loosening': {
    summary: 'Keeps an approval across a loosening, whatever the deployment says.',
    gates: () => ({ voidsApprovals: (_, change) => change === 'tightened' }),
  },
  'keeps-approval-across-any-change': {
    summary: "Applies the deployment's rule for a loosening to a tightening as well.",
    gates: (correct) => ({
      voidsApprovals: (world, change) => correct.voidsApprovals(world, change === 'tightened' ? 'loosened' : change),
    }),
  },
  'loosening-releases-waiting-calls': {
    summary: 'Takes a loosened policy to mean that waiting calls need no decision any more.',
    gates: (correct) => ({
      checkDecided: (admitted, approval) =>
        correct.policyChangesSince(admitted.world, approval.intent).includes('loosened')
          ? undefined
          : correct.checkDecided(admitted, approval),
    }),
  },
  'names-no-policy-version': {
    summary: 'Says that the policy has changed, but not from what to what.',
    gates: (correct) => ({
      checkPolicy(admitted, approval) {
        const stop = correct.checkPolicy(admitted, approval)
        return stop && { ...stop, reason: 'policy_changed' }
      },
    }),
  },
  'keeps-approval-without-a-record': {
    summary: 'Uses an approval from an earlier policy version, and records nothing of that.',
    gates: (correct) => ({
      groundsOf: (admitted, approval) => ({
        ...correct.groundsOf(admitted, approval),
        current_policy_version: undefined,
      }),
    }),
  },
  'approval-skips-exposure': {
    summary: 'Does not check again whether the tool of a call that went to the approver is still exposed.',
    gates: (correct) => ({
      isCallable: (attempt, capability) => !!attempt.call.approval || correct.isCallable(attempt, capability),
      checkOperation: passes,
    }),
  },
  'revives-approval-with-its-tool': {
    summary: 'Notices a tool that is changed, but not one that is withdrawn and put back.',
    gates: (correct) => ({
      offeredTools: ({ capabilities }) =>
        new Map([...capabilities].map(([tool, capability]) => [tool, JSON.stringify(correct.meaningOf(capability))])),
    }),
  },
  'only-adds-on-reconfigure': {
    summary: 'Merges a new contract into the old one, so that a retired tool lives on.',
    gates: (correct) => ({
      deploy(world, deployment) {
        const old = world.capabilities
        correct.deploy(world, deployment)
        world.capabilities = new Map([...old, ...world.capabilities])
      },
    }),
  },
  'binds-tool-by-name': {
    summary: "Binds an approval to a tool's name, and not to the operation behind it.",
    gates: () => ({ checkOperation: passes }),
  },
  'binds-path-but-not-method': {
    summary: "Leaves the HTTP method out of an operation's fingerprint.",
    gates: (correct) => ({ meaningOf: (capability) => ({ ...correct.meaningOf(capability), method: undefined }) }),
  },
  'loses-decisions-on-reconfigure': {
    summary: 'Drops its decisions when the contract is reloaded, and leaves their calls waiting for ever.',
    gates: (correct) => ({
      reconfigure(world, deployment) {
        for (const approval of approvalsOf({ world })) approval.decision = undefined
        correct.reconfigure(world, deployment)
      },
    }),
  },
  'freezes-scopes-at-task-start': {
    summary: 'Gives a task the scopes that were allowed when it started, for as long as it runs.',
    gates(correct) {
      const frozen = new WeakMap<Task, string[]>()
      return {
        startTask(world, message) {
          const task = correct.startTask(world, message)
          frozen.set(task, world.deployment.scopes)
          return task
        },
        reachOf(context) {
          const reach = correct.reachOf(context)
          return { ...reach, scopes: frozen.get(context.task) ?? reach.scopes }
        },
      }
    },
  },
  'ignores-empty-scope-update': {
    summary: 'Takes an empty list of scopes in an update to mean no change.',
    gates: (correct) => ({
      reconfigure: (world, update) =>
        correct.reconfigure(world, update.scopes.length > 0 ? update : { ...update, scopes: world.deployment.scopes }),
    }),
  },
  'keeps-first-approval-rule': {
    summary: "Compiles a tool's approval rule on first use, and never again.",
    gates(correct) {
      const first = perWorld(() => new Map<string, Admitted['capability']>())
      return {
        needsApproval(admitted) {
          const capability = first(admitted.world).get(admitted.tool) ?? admitted.capability
          first(admitted.world).set(admitted.tool, capability)
          return correct.needsApproval({ ...admitted, capability })
        },
      }
    },
  },
})
