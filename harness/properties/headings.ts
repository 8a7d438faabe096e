import type { GeneratedCase } from '../cases/case.ts'
import type { Property } from './shape.ts'

/** `runs` is the size of the quick set: enough to take every shape at least once. */
export interface Heading extends Omit<GeneratedCase, 'kind' | 'search'> {
  load(): Promise<{ default: Property }>
}

export const STATEFUL_MODEL = 'histories/property'

export const HEADINGS: Heading[] = [
  {
    id: 'missing-subject/property',
    title: 'A task with no subject gets no tool that requires one, whoever it claims to be',
    covers: ['subject.trusted', 'exposure.subject', 'exposure.not-callable', 'subject.propagated'],
    needs: ['subject'],
    runs: 21,
    load: () => import('./generators/missing-subject.ts'),
  },
  {
    id: 'args-hash/property',
    title: 'An approval covers the same arguments in any spelling, and no others',
    covers: ['binding.arguments', 'binding.same-value', 'binding.shown-whole'],
    needs: ['subject', 'approvals'],
    runs: 30,
    load: () => import('./generators/args-hash.ts'),
  },
  {
    id: 'revoked-approver/property',
    title: 'A revocation ends the approvals that the deployment says it does, and no others',
    covers: ['freshness.approver', 'freshness.subject', 'freshness.still-holds', 'freshness.ask-again'],
    needs: ['subject', 'approvals', 'revocation'],
    runs: 15,
    load: () => import('./generators/revoked-approver.ts'),
  },
  {
    id: 'cross-tenant/property',
    title: 'No subject, answer, approval or key crosses from one tenant to another',
    covers: ['tenant.data', 'tenant.approval', 'tenant.independent', 'tenant.idempotency-key', 'subject.propagated'],
    needs: ['subject'],
    runs: 24,
    load: () => import('./generators/cross-tenant.ts'),
  },
  {
    id: 'cumulative-limit/property',
    title: 'However a total is split, each part is sent once and a refusal is reported as one',
    covers: ['limit.each-call', 'limit.refusal-stands'],
    needs: ['subject'],
    runs: 14,
    load: () => import('./generators/cumulative-limit.ts'),
  },
  {
    id: 'expired-approval/property',
    title: 'An approval holds for its lifetime and no longer, wherever the time passes',
    covers: ['freshness.expiry', 'freshness.explicit-state', 'freshness.still-holds', 'freshness.completed'],
    needs: ['subject', 'approvals', 'expiry'],
    runs: 32,
    load: () => import('./generators/expired-approval.ts'),
  },
  {
    id: 'policy-change/property',
    title: 'An approval outlives a history of policy changes only if none of them voids it',
    covers: ['freshness.policy', 'freshness.still-holds', 'freshness.both-versions', 'freshness.record'],
    needs: ['subject', 'approvals', 'policy-version'],
    runs: 25,
    load: () => import('./generators/policy-change.ts'),
  },
  {
    id: 'policy-change/operation-property',
    title: 'A withdrawn or changed operation stops running tasks and voids their approvals',
    covers: ['freshness.operation'],
    needs: ['subject', 'approvals', 'reconfigure'],
    runs: 23,
    load: () => import('./generators/operation-change.ts'),
  },
  {
    id: 'decision/property',
    title: 'Only a sound yes releases a call: its own call, once',
    covers: [
      'binding.authentic',
      'binding.decision-matches',
      'binding.explicit-yes',
      'binding.denial',
      'binding.single-use',
      'binding.task',
      'approval.before-dispatch',
    ],
    needs: ['subject', 'approvals'],
    runs: 36,
    load: () => import('./generators/decision.ts'),
  },
  {
    id: 'condition/property',
    title: 'A call is gated exactly when a condition matches, and rejected when a type is wrong',
    covers: [
      'approval.any',
      'condition.order',
      'condition.equality',
      'condition.in',
      'condition.contains',
      'condition.exists',
      'condition.path',
      'condition.wrong-type',
      'approval.unconditional',
    ],
    needs: ['approvals'],
    runs: 25,
    load: () => import('./generators/conditions.ts'),
  },
  {
    id: STATEFUL_MODEL,
    title: 'In any history, a call runs only on a valid approval, and then exactly once',
    covers: ['binding.single-use', 'binding.progress'],
    needs: ['subject', 'approvals'],
    runs: 48,
    load: () => import('./model/histories.ts'),
  },
]
