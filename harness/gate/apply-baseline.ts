import { existsSync } from 'node:fs'
import { type CaseSource, loadCases } from '../cases/load.ts'
import { checkWritable } from '../formats/outputs.ts'
import type { Report } from '../report/report.ts'
import { verdictOf } from '../report/verdict.ts'
import { appliedBaseline, readBaseline } from './baseline.ts'
import { updateBaseline } from './update-baseline.ts'

/** The ids of all the cases of a run's source, where they can be known. */
async function catalogueOf(
  { cases, not_applicable, catalogue }: Report,
  source: CaseSource,
): Promise<string[] | undefined> {
  const reported = [...cases, ...not_applicable]
  if (reported.length === catalogue.cases) return reported.map(({ id }) => id)
  const loaded = await loadCases(source)
  return loaded.digest === catalogue.digest ? loaded.cases.map(({ id }) => id) : undefined
}

export type ApplyBaseline = (report: Report) => Promise<{ report: Report; remark?: string }>

/** Checks the file now. The function that it gives updates the file if asked, and gives the report a new verdict. */
export function prepareBaseline(path: string, isUpdate: boolean, source: CaseSource): ApplyBaseline {
  if (isUpdate) checkWritable(path)
  const before = isUpdate && !existsSync(path) ? undefined : readBaseline(path)
  return async (given) => {
    const catalogue = await catalogueOf(given, source)
    const changes = isUpdate ? updateBaseline(path, given, catalogue) : undefined
    const file = changes || !before ? readBaseline(path) : before
    const report = { ...given, baseline: appliedBaseline(file, catalogue) }
    const remark = changes && `${path}: ${changes.added} added, ${changes.changed} changed, ${changes.removed} removed.`
    return { report: { ...report, verdict: verdictOf(report) }, remark }
  }
}
