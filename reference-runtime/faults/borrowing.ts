import type { Gates } from '../gates/index.ts'
import type { Admitted, Approval, Intent } from '../state.ts'

export function approvalsOf({ world }: Pick<Admitted, 'world'>): Approval[] {
  return [...world.intents.values()].flatMap(({ approval }) => approval ?? [])
}

export function isSameAction({ gates, tool, args }: Admitted, intent: Intent): boolean {
  return intent.tool === tool && intent.argsHash === gates.hash(args)
}

/** A look-up that prefers any granted approval that `fits` to the call's own undecided one. */
export function borrowing(fits: (admitted: Admitted, approval: Approval) => boolean): Gates['findApproval'] {
  return (admitted) => {
    const own = admitted.call.approval
    if (own?.decision) return own
    return approvalsOf(admitted).findLast((other) => other.decision?.approved && fits(admitted, other)) ?? own
  }
}
