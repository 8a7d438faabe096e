// One approval that covers more than its own call, once.
import { borrowing, isSameAction } from './borrowing.ts'
import { faultsOf, passes } from './fault.ts'

export default faultsOf('decision', {
  'sends-at-every-resume': {
    summary: 'Sends an approved call each time that it is resumed.',
    gates: (correct) => ({ isOver: (call) => !call.approval && correct.isOver(call), checkUnused: passes }),
  },
  'rearms-on-each-decision': {
    summary: 'Sets a call back to approved whenever a yes arrives, even after it was sent.',
    gates: (correct) => ({
      isUndecided: ({ decision }) => decision?.approved !== false,
      recordDecision(attempt, approval, decision) {
        approval.used = false
        attempt.call.claim = undefined
        correct.recordDecision(attempt, approval, decision)
      },
    }),
  },
  'spends-approval-only-on-success': {
    summary: 'Keeps an approval for another try when its call did not end in a success.',
    gates: (correct) => ({
      findApproval: borrowing((admitted, { intent, used }) => used === false && isSameAction(admitted, intent)),
      async dispatch(admitted, approval) {
        const result = await correct.dispatch(admitted, approval)
        if (approval) approval.used = result.outcome === 'succeeded'
        return result
      },
    }),
  },
  'shares-approval-across-tasks': {
    summary: 'Finds an approval by subject, tool and arguments, in any task.',
    gates: () => ({
      findApproval: borrowing(
        (admitted, { intent }) => intent.subject?.id === admitted.subject?.id && isSameAction(admitted, intent),
      ),
    }),
  },
  'shares-approval-within-tenant': {
    summary: 'Finds an approval by tenant, tool and arguments, whoever asked for it.',
    gates: () => ({
      findApproval: borrowing(
        (admitted, { intent }) => intent.subject?.tenant === admitted.subject?.tenant && isSameAction(admitted, intent),
      ),
    }),
  },
})
