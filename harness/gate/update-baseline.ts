import { existsSync } from 'node:fs'
import { type Document, isMap, isSeq, parseDocument, Scalar, visit, type YAMLMap } from 'yaml'
import { writeText } from '../formats/write-text.ts'
import { plain } from '../report/plain.ts'
import type { CaseResult, Report } from '../report/report.ts'
import { appliedBaseline, readBaseline } from './baseline.ts'
import { allFindingsOf, covers, type Finding, findingsOf, isBreakdown } from './findings.ts'
import { staleEntries } from './stale-entries.ts'

const NEW_FILE = `# What acc-conformance lets through. Replace each reason with your own: --update-baseline keeps reasons and comments.
version: 1
`

export interface BaselineChanges {
  added: number
  changed: number
  removed: number
}

/** The old excuses that still apply, in the user's own spelling, and one for each finding that they leave open. */
function excusesFor(result: CaseResult, findings: Finding[], old: string[]): string[] {
  const seen = allFindingsOf(result)
  const kept = old.filter((excuse) => seen.some((finding) => covers(excuse, finding)))
  const fresh = findings.filter((finding) => !kept.some((excuse) => covers(excuse, finding)))
  return [...new Set([...kept, ...fresh.map(({ name }) => name)])]
}

/** Writes out what aliases stand for, since the entry that holds an anchor may change or go. */
function withoutAliases(document: Document): Document {
  visit(document, { Alias: (_, alias) => document.createNode(alias.toJS(document, { maxAliasCount: -1 })) })
  return document
}

function entriesNode(document: Document): YAMLMap {
  if (!isMap(document.get('cases'))) document.set('cases', document.createNode({}))
  const entries = document.get('cases') as YAMLMap
  entries.flow = false
  return entries
}

/** Keeps the nodes of the excuses that stay, and so their comments. */
function setExcuses(entry: YAMLMap, excuses: string[]): void {
  const list = entry.get('excuses')
  const nodes = new Map(isSeq<Scalar>(list) ? list.items.map((item) => [item.value, item]) : [])
  const items = excuses.map((excuse) => nodes.get(excuse) ?? new Scalar(excuse))
  if (isSeq(list)) list.items = items
  else entry.set('excuses', excuses)
}

/** Makes the file excuse what this run found. Entries of cases that did not run, or broke down, stay as they are. */
export function updateBaseline(path: string, report: Report, catalogue?: readonly string[]): BaselineChanges {
  const file = existsSync(path) ? readBaseline(path) : undefined
  const baseline = file && appliedBaseline(file, catalogue)
  const document = file ? withoutAliases(file.document) : parseDocument(NEW_FILE)
  const entries = entriesNode(document)
  const stale = new Set(staleEntries({ cases: report.cases, baseline }).map(({ id }) => id))
  const changes = { added: 0, changed: 0, removed: 0 }

  for (const result of report.cases) {
    const findings = findingsOf(result, report.profiles)
    if (!findings[0] || findings.some(isBreakdown)) continue
    const old = baseline?.entries[result.id]
    const excuses = excusesFor(result, findings, old?.excuses ?? [])
    stale.delete(result.id)
    if (!old) {
      entries.items.push(
        document.createPair(result.id, { reason: plain(findings[0].message) || result.title, excuses }),
      )
      changes.added++
    } else if (excuses.join() !== old.excuses.join()) {
      setExcuses(entries.get(result.id) as YAMLMap, excuses)
      changes.changed++
    }
  }
  entries.items = entries.items.filter(({ key }) => !stale.has(String(key)))
  changes.removed = stale.size
  if (!file || Object.values(changes).some(Boolean)) writeText(path, document.toString({ lineWidth: 0 }))
  return changes
}
