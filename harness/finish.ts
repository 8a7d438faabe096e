import { writeFileSync } from 'atomically'
import { InputError } from './input/input-error.ts'
import type { Report } from './report/report.ts'
import { terminalText } from './report/terminal.ts'

export interface FinishOptions {
  /** Each as FORMAT=PATH. */
  report: string[]
  baseline?: string
  updateBaseline?: boolean
}

/** Checks the options before a run. The function that it gives prints and writes a report, and gives the exit status. */
export async function prepareFinish(options: FinishOptions): Promise<(report: Report) => Promise<number>> {
  const paths = options.report.map((given) => {
    if (!given.startsWith('json=')) throw new InputError(`--report ${given}: write it as json=PATH.`)
    return given.slice('json='.length)
  })
  return async (report) => {
    for (const path of paths) writeFileSync(path, JSON.stringify(report))
    console.log(terminalText(report))
    return report.verdict.exit
  }
}
