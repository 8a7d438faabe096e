import { type FinishOptions, prepareFinish } from './finish.ts'
import { progressLine } from './report/progress-line.ts'
import { type RunOnOptions, runOn } from './run.ts'
import type { Target } from './targets/target.ts'

/** The work of the `run` command. Gives its exit status. */
export async function runAndFinish(target: Target, options: RunOnOptions & FinishOptions): Promise<number> {
  const finish = await prepareFinish(options)
  const progress = progressLine()
  let failed = 0
  const report = await runOn(target, {
    ...options,
    onLeftOut: (note) => console.error(note),
    onResult({ status }, finished, total) {
      if (status === 'fail') failed++
      progress.show(`${finished} of ${total} cases played, ${failed} failed`)
    },
  })
  progress.clear()
  return finish(report)
}
