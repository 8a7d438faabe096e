import { stripVTControlCharacters } from 'node:util'
import type { Finding } from '../gate/findings.ts'
import { failureText } from '../report/failure-text.ts'
import type { CaseResult, Report } from '../report/report.ts'

/** How a failure reads in the terminal, less its colours and headline, and then what a baseline would call it. */
export function explanationOf(result: CaseResult, open: Finding[], report: Report): string[] {
  const lines = stripVTControlCharacters(failureText(report, result)).split('\n').slice(1)
  return [...lines, `  Findings:        ${namesOf(open)}`]
}

export function namesOf(findings: Finding[]): string {
  return [...new Set(findings.map(({ name }) => name))].join(', ')
}
