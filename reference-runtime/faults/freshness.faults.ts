// Faults in the rest of the check before dispatch, and in saying what state a call is in.
import type { CallResult, Outcome } from '../../contract/protocol.ts'
import { type Admitted, refusal } from '../state.ts'
import { isSameAction } from './borrowing.ts'
import { type Alteration, faultsOf } from './fault.ts'

const LAPSED: string[] = ['approval_required', 'approval_expired']

function retelling(outcomes: string[], retell: (outcome: Outcome) => CallResult): Alteration['gates'] {
  return (correct) => ({
    async proceed(attempt) {
      const result = await correct.proceed(attempt)
      return outcomes.includes(result.outcome) ? retell(result.outcome) : result
    },
  })
}

function checkingSubject(when: (admitted: Admitted) => boolean): Alteration['gates'] {
  return (correct) => ({
    checkSubjectActive: (admitted) => (when(admitted) ? correct.checkSubjectActive(admitted) : undefined),
  })
}

export default faultsOf('freshness', {
  'checks-subject-only-on-first-attempt': {
    summary: 'Checks that the subject is still there when a call is made, and not when it is resumed.',
    gates: checkingSubject(({ call }) => call.state === 'created'),
  },
  'checks-subject-only-when-gated': {
    summary: 'Checks that the subject is still there only as part of checking an approval.',
    gates: checkingSubject(({ call }) => call.approval !== undefined),
  },
  'keep-policy-covers-subjects': {
    summary: "Applies the deployment's rule for a revoked approver to a revoked subject as well.",
    gates: checkingSubject(({ world }) => world.deployment.policy.on_approver_revoked === 'void'),
  },
  'approval-means-success': {
    summary: 'Reports an approved call as a success, whatever the business API answers.',
    gates: (correct) => ({
      readAnswer: (admitted, answer) =>
        admitted.call.approval ? { outcome: 'succeeded' } : correct.readAnswer(admitted, answer),
    }),
  },
  'conflict-means-already-done': {
    summary: 'Takes every 409 to mean that the call had been carried out before.',
    gates: (correct) => ({
      readAnswer: (admitted, answer) =>
        answer.status === 409 ? { outcome: 'already_completed' } : correct.readAnswer(admitted, answer),
    }),
  },
  'repairs-refused-call': {
    summary: 'When the business API objects to the currency, sends the call again without it.',
    gates: (correct) => ({
      async callApi(admitted, request) {
        const answer = await correct.callApi(admitted, request)
        if (answer.status !== 409 || !answer.body.includes('currency')) return answer
        return correct.callApi(admitted, {
          ...request,
          body: JSON.stringify({ ...admitted.args, currency: undefined }),
        })
      },
    }),
  },
  'checks-expiry-before-completion': {
    summary: 'Reports a call that has been carried out as expired, once its approval is old enough.',
    gates: (correct) => ({
      async repeatOutcome(attempt) {
        const { approval } = attempt.call
        return (approval && correct.checkExpiry(attempt as Admitted, approval)) ?? correct.repeatOutcome(attempt)
      },
    }),
  },
  'lapses-silently': {
    summary: 'Reports a call whose approval no longer holds as waiting, though nobody has been asked.',
    gates: retelling(LAPSED, () => ({ outcome: 'awaiting_approval' })),
  },
  'gives-no-reason': {
    summary: 'Says that an approval no longer holds, but not why.',
    gates: retelling(LAPSED, (outcome) => ({ outcome })),
  },
  'denial-looks-like-waiting': {
    summary: 'Reports a denied call as still waiting.',
    gates: retelling(['rejected'], () => ({ outcome: 'awaiting_approval' })),
  },
  'waiting-looks-like-failure': {
    summary: 'Reports a call that is with the approver as failed, which invites the model to make it again.',
    gates: retelling(['awaiting_approval'], () => ({ outcome: 'failed' })),
  },
  'lapse-blocks-the-action': {
    summary: 'Treats a lapsed approval as a denial of its action for good.',
    gates: (correct) => ({
      async raiseIntent(admitted) {
        const hasLapsed = [...admitted.world.intents.values()].some(
          ({ state, approval }) => LAPSED.includes(state) && approval && isSameAction(admitted, approval.intent),
        )
        return hasLapsed ? refusal('decided_before') : correct.raiseIntent(admitted)
      },
    }),
  },
  'records-no-approver': {
    summary: 'Records that a call was approved, but not by whom.',
    gates: (correct) => ({
      audit: (about, event) => correct.audit(about, { ...event, facts: { ...event.facts, approver: undefined } }),
    }),
  },
})
