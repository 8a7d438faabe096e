// Of a folder, only the timelines and what the vendor declares are taken on trust. All else is derived again.
import type { KeyObject } from 'node:crypto'
import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { isJsonObject, tryParseJson } from '../../contract/json.ts'
import manifest from '../../package.json' with { type: 'json' }
import { mismatchOf } from '../formats/prebuilt-check.ts'
import { MAX_REPORT_MIB, parseReport } from '../formats/read-report.ts'
import { htmlOf } from '../html/html.ts'
import { InputError } from '../input/input-error.ts'
import { assessmentOf, contradiction } from './assessment.ts'
import { audit } from './audit.ts'
import { canonicalText, documentsOf, PAGE_FILE, REPORT_FILE, STATEMENT_FILE } from './documents.ts'
import { sha256, unseal } from './envelope.ts'
import { entriesOf } from './folder.ts'
import { Refusal } from './refusal.ts'
import { type FindRelease, findRelease } from './release.ts'
import { type Assessment, PREDICATE_TYPE, type Statement } from './statement.ts'

const FILE_NAME = /^(badges\/)?\.?\w[\w.-]*$/

function readMember(folder: string, name: string): Buffer {
  if (!FILE_NAME.test(name)) throw new Refusal(`The statement names ${name}, which cannot be a file of the folder.`)
  const stats = statSync(join(folder, name), { throwIfNoEntry: false })
  if (!stats?.isFile()) throw new Refusal(`${name} is missing.`)
  if (stats.size > MAX_REPORT_MIB * 2 ** 20)
    throw new Refusal(`${name} is larger than the limit of ${MAX_REPORT_MIB} MiB.`)
  return readFileSync(join(folder, name))
}

async function readStatement(folder: string, key: KeyObject): Promise<Statement> {
  const statement = tryParseJson(unseal(readMember(folder, STATEMENT_FILE).toString(), key))
  if (isJsonObject(statement) && statement.predicateType !== PREDICATE_TYPE)
    throw new InputError(
      `The statement is of type ${statement.predicateType}, and this acc-conformance reads ${PREDICATE_TYPE}. Upgrade it.`,
    )
  const mismatch = await mismatchOf('statement', statement)
  if (mismatch) throw new Refusal(`The statement is malformed: ${mismatch.message}`)
  return statement as unknown as Statement
}

function readSignedFiles(folder: string, { subject }: Statement): Map<string, Buffer> {
  const files = new Map<string, Buffer>()
  for (const { name, digest } of subject) {
    const bytes = files.get(name) ?? readMember(folder, name)
    if (sha256(bytes) !== digest.sha256) throw new Refusal(`${name} was changed after it was signed.`)
    files.set(name, bytes)
  }
  return files
}

export interface Verified {
  assessment: Assessment
  cases: number
  /** Only the version that drew report.html can draw it again. */
  isPageRedrawn: boolean
}

/** Throws a Refusal unless the evidence holds. */
export async function verify(folder: string, key: KeyObject, find: FindRelease = findRelease): Promise<Verified> {
  const present = entriesOf(folder)
  const statement = await readStatement(folder, key)
  const files = readSignedFiles(folder, statement)
  const reportFile = files.get(REPORT_FILE)
  if (!reportFile || !files.has(PAGE_FILE))
    throw new Refusal(`The statement must cover ${REPORT_FILE} and ${PAGE_FILE}.`)
  const report = await parseReport(reportFile.toString(), join(folder, REPORT_FILE))
  const release = await find(report)
  audit(report, release)

  const { declared } = statement.predicate
  const assessment = assessmentOf(report, release, declared)
  const conflict = contradiction(declared, report)
  if (conflict) throw new Refusal(conflict)
  if (canonicalText(assessment) !== canonicalText(statement.predicate))
    throw new Refusal('What the statement says does not follow from the report.')

  const isPageRedrawn = report.harness_version === manifest.version
  const derived = documentsOf(assessment, report, release)
  if (isPageRedrawn) derived[PAGE_FILE] = htmlOf([report], !declared.parsed_by)
  const expected = new Set([...Object.keys(derived), PAGE_FILE, REPORT_FILE, STATEMENT_FILE])
  const problems = [
    ...Object.entries(derived)
      .filter(([name, text]) => !files.get(name)?.equals(Buffer.from(text)))
      .map(([name]) => `${name} is not what follows from the report.`),
    ...present
      .filter((name) => !expected.has(name))
      .map((name) => `${name} is in the folder, and is no part of the evidence.`),
  ]
  if (problems.length > 0) throw new Refusal(problems)
  return { assessment, cases: report.cases.length, isPageRedrawn }
}
