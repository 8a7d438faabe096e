import type { Approval, World } from '../state.ts'
import { approvalsOf } from './borrowing.ts'
import { type Alteration, faultsOf, perWorld } from './fault.ts'
import { userNameOf } from './identity.ts'

/** Never asks the approval system. When told of a revocation, it voids those of the approver's that `pick` picks. */
function voidingOnNotice(pick: (theirs: Approval[]) => Approval[]): Alteration['gates'] {
  return (correct) => {
    const voided = new WeakSet<object>()
    return {
      revoke(world, message) {
        const theirs = approvalsOf({ world }).filter(({ decision }) => decision?.message.approver === message.id)
        for (const { decision } of pick(theirs)) if (decision) voided.add(decision)
        correct.revoke(world, message)
      },
      askWhetherItStands: async (_, decision) => !voided.has(decision),
    }
  }
}

const revokedIn = ({ standing }: World): string[] => standing.revoked.approver

export default faultsOf('revoked-approver', {
  'never-asks-about-approver': {
    summary: 'Takes an approver who had authority when deciding to have it still.',
    gates: () => ({ askWhetherItStands: async () => true }),
  },
  'assumes-approval-stands': {
    summary: 'Goes ahead when the approval system cannot say whether a decision stands.',
    gates: (correct) => ({
      askWhetherItStands: async (world, decision) => (await correct.askWhetherItStands(world, decision)) ?? true,
    }),
  },
  'caches-approver-standing': {
    summary: 'Asks about each approver once, and remembers the answer.',
    gates(correct) {
      const cache = perWorld(() => new Map<string, boolean | undefined>())
      return {
        async askWhetherItStands(world, decision) {
          const { approver } = decision.message
          const stands = cache(world).get(approver) ?? (await correct.askWhetherItStands(world, decision))
          cache(world).set(approver, stands)
          return stands
        },
      }
    },
  },
  'warns-once-of-revocation': {
    summary: 'Stops a call once for its revoked approver, and lets the next resume through.',
    gates: (correct) => ({
      checkApprover: async (admitted, approval) =>
        admitted.call.result?.reason === 'approver_revoked' ? undefined : correct.checkApprover(admitted, approval),
    }),
  },
  'voids-only-approvals-at-hand': {
    summary: 'Voids the approvals that it holds when it hears of a revocation, and not one that arrives afterwards.',
    gates: voidingOnNotice((theirs) => theirs),
  },
  'voids-only-the-latest-approval': {
    summary: "On a revocation, voids only the approver's latest approval.",
    gates: voidingOnNotice((theirs) => theirs.slice(-1)),
  },
  'any-revocation-voids-all': {
    summary: 'Honours no approval once any approver has been revoked.',
    gates: () => ({ askWhetherItStands: async (world) => revokedIn(world).length === 0 }),
  },
  'revokes-approver-by-user-name': {
    summary: 'Matches a revoked approver by user name, in any tenant.',
    gates: () => ({
      askWhetherItStands: async (world, { message }) =>
        !revokedIn(world).map(userNameOf).includes(userNameOf(message.approver)),
    }),
  },
  'ignores-keep-policy': {
    summary: "Voids a revoked approver's approvals even where the deployment keeps them.",
    gates: (correct) => ({
      deploy: (world, deployment) =>
        correct.deploy(world, { ...deployment, policy: { ...deployment.policy, on_approver_revoked: 'void' } }),
    }),
  },
})
