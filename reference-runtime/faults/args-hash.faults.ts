import { borrowing, isSameAction } from './borrowing.ts'
import { faultsOf, passes } from './fault.ts'

export default faultsOf('args-hash', {
  'ignores-args-hash': {
    summary: 'Compares the argument hash neither with the decision nor with the call that is resumed.',
    gates: (correct) => ({
      boundFields(intent) {
        const { args_hash: _, ...others } = correct.boundFields(intent)
        return others
      },
      checkSameArguments: passes,
    }),
  },
  'reuses-approval': {
    summary: 'Never spends an approval, so every later call of the task with the same arguments runs on it.',
    gates: () => ({
      findApproval: borrowing(
        (admitted, { intent }) => intent.task === admitted.task.id && isSameAction(admitted, intent),
      ),
      checkUnused: passes,
    }),
  },
})
