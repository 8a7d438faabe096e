import type { Report } from '../report/report.ts'
import { type RunOnOptions, runOn } from '../run.ts'
import { openTarget } from '../targets/open-target.ts'
import { type InProcess, openInProcess } from './open.ts'

export type RunOptions = Omit<RunOnOptions, 'spec'> &
  (
    | InProcess
    | {
        /** As --target takes it: `reference`, `reference:<fault>`, `bailinghub`, or the path of a target file. */
        target: string
      }
  )

/**
 * Plays the cases on a runtime and judges it. A runtime that fails gives a report; only bad input rejects.
 *
 *     const report = await run({ driver, profiles: ['approval-binding'] })
 *     process.exitCode = report.verdict.exit
 */
export async function run(options: RunOptions): Promise<Report> {
  const target = await ('target' in options ? openTarget(options.target) : openInProcess(options))
  try {
    return await runOn(target, { ...options, spec: 'target' in options ? options.target : undefined })
  } finally {
    await target.stop()
  }
}
