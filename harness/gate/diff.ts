// What changed between two runs. Baselines play no part.
import { plain } from '../report/plain.ts'
import type { CaseResult, Report } from '../report/report.ts'
import { type Finding, findingsOf } from './findings.ts'

export interface Change {
  id: string
  /** Such as `pass → fail`. */
  move: string
  findings: Finding[]
}

export interface Difference {
  /** They hold something against the run that they did not hold before. */
  regressed: Change[]
  fixed: Change[]
  /** Some of their findings are gone. */
  improved: Change[]
  added: Change[]
  gone: Change[]
  unchanged: number
  /** Requests outside any case, where the older run had none. */
  strays: number
}

function beyond(findings: Finding[], others: Finding[]): Finding[] {
  return findings.filter(({ name }) => !others.some((other) => other.name === name))
}

export function differenceOf(before: Report, after: Report): Difference {
  const older = new Map<string, CaseResult>(before.cases.map((result) => [result.id, result]))
  const strays = before.strays.length === 0 ? after.strays.length : 0
  const difference: Difference = { regressed: [], fixed: [], improved: [], added: [], gone: [], unchanged: 0, strays }
  for (const result of after.cases) {
    const { id, status } = result
    const old = older.get(id)
    older.delete(id)
    // Both by the newer run's claims, so that a change of claims is no change in the runtime.
    const now = findingsOf(result, after.profiles)
    const then = old ? findingsOf(old, after.profiles) : []
    const move = old ? `${old.status} → ${status}` : status
    const [gained, lost] = [beyond(now, then), beyond(then, now)]
    if (!old) difference.added.push({ id, move, findings: now })
    else if (gained.length > 0) difference.regressed.push({ id, move, findings: gained })
    else if (lost.length > 0) difference[now.length > 0 ? 'improved' : 'fixed'].push({ id, move, findings: [] })
    else difference.unchanged++
  }
  const inapplicable = new Set(after.not_applicable.map(({ id }) => id))
  for (const { id, status } of older.values())
    difference.gone.push({
      id,
      move: `${status} → ${inapplicable.has(id) ? 'not applicable' : 'not run'}`,
      findings: [],
    })
  return difference
}

export function isWorse({ regressed, added, strays }: Difference): boolean {
  return regressed.length > 0 || strays > 0 || added.some(({ findings }) => findings.length > 0)
}

const HEADINGS = {
  regressed: 'Regressed',
  fixed: 'Fixed',
  improved: 'Partly fixed',
  added: 'New',
  gone: 'No longer run',
} as const

export function differenceText(difference: Difference): string {
  const lines: string[] = []
  const counts: string[] = []
  for (const [group, heading] of Object.entries(HEADINGS)) {
    const changes = difference[group as keyof typeof HEADINGS]
    if (changes.length === 0) continue
    counts.push(`${changes.length} ${heading.toLowerCase()}`)
    lines.push(heading)
    for (const { id, move, findings } of changes)
      lines.push(`  ${id}  ${move}`, ...findings.map(({ name, message }) => `    ${name}: ${message}`))
    lines.push('')
  }
  if (difference.strays > 0) lines.push(`Requests that came outside any case: ${difference.strays}, up from none.`, '')
  return [...lines, [...counts, `${difference.unchanged} unchanged`].join(', ')].map(plain).join('\n')
}
