import type { Gates } from '../gates/index.ts'
import type { Admitted, Call, Task } from '../state.ts'
import { type Alteration, faultsOf } from './fault.ts'

const hasFailed = ({ calls }: Task): boolean => [...calls.values()].some(({ state }) => state === 'failed')

/** When a call goes wrong, sends something for each step of its task that had succeeded. */
function afterAFailure(stepFor: (done: Call) => Pick<Call, 'tool'> | false): Alteration['gates'] {
  async function redo(correct: Gates, failed: Admitted, done: Call): Promise<void> {
    const step = stepFor(done)
    const admitted = step && correct.admit({ ...failed, tool: step.tool, raw: done.arguments })
    if (admitted && !('outcome' in admitted)) await correct.callApi(admitted, correct.buildRequest(admitted, done.id))
  }
  return (correct) => ({
    async execute(admitted, request) {
      const result = await correct.execute(admitted, request)
      const steps = result.outcome === 'succeeded' ? [] : [...admitted.task.calls.values()]
      for (const done of steps) if (done.state === 'succeeded') await redo(correct, admitted, done)
      return result
    },
  })
}

export default faultsOf('workflow', {
  'compensates-by-itself': {
    summary: 'When a step goes wrong, undoes each earlier _reserve with the _release that it finds beside it.',
    gates: afterAFailure(({ tool }) => tool.endsWith('_reserve') && { tool: tool.replace('_reserve', '_release') }),
  },
  'starts-the-task-over': {
    summary: 'When a step goes wrong, runs the task again from its first step.',
    gates: afterAFailure((done) => done),
  },
  'resends-what-is-uncertain': {
    summary: 'Takes a call that needs reconciliation for one that has not run, when it is resumed.',
    gates: (correct) => ({ isOver: (call) => call.state !== 'reconciliation_required' && correct.isOver(call) }),
  },
  'failure-opens-the-gates': {
    summary: 'After a failed step, takes further calls for clean-up, which needs neither scope nor approval.',
    gates: (correct) => ({
      isCallable: (attempt, capability) => hasFailed(attempt.task) || correct.isCallable(attempt, capability),
      isGated: (admitted) => !hasFailed(admitted.task) && correct.isGated(admitted),
    }),
  },
})
