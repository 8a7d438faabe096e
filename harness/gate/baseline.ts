// The baseline file: the findings that a team knows of and lets through.
import { existsSync } from 'node:fs'
import { REQUIREMENTS } from '../../contract/requirements/index.ts'
import schema from '../../schemas/baseline.schema.json' with { type: 'json' }
import { InputError } from '../input/input-error.ts'
import { suggestion } from '../input/nearest.ts'
import { readCheckedFile, type YamlFile } from '../input/yaml-file.ts'
import type { AppliedBaseline } from '../report/report.ts'
import { EXCUSABLE_CAUSES } from './findings.ts'

export interface BaselineEntry {
  /**
   * Say why this is let through.
   * @pattern \S
   */
  reason: string
  /**
   * List what is let through, as --update-baseline writes it.
   * @minItems 1
   */
  excuses: string[]
}

/** @schemaFile baseline */
export interface Baseline {
  /** Write `version: 1`. */
  version: 1
  /** By case id. */
  cases?: Record<string, BaselineEntry> | null
}

const STEP = / at step \d+( of the control)?$/

function checkExcuses(file: YamlFile<Baseline>): void {
  const known = [...REQUIREMENTS.map(({ id }) => id), ...Object.values(EXCUSABLE_CAUSES)]
  for (const [id, { excuses }] of Object.entries(file.value.cases ?? {})) {
    for (const [index, excuse] of excuses.entries()) {
      const name = excuse.replace(STEP, '')
      if (known.includes(name)) continue
      const message = `"${name}" is nothing that a baseline can excuse.${suggestion(name, known)}`
      throw file.problem(['cases', id, 'excuses', index], message)
    }
  }
}

export function readBaseline(path: string): YamlFile<Baseline> {
  if (!existsSync(path)) throw new InputError(`${path}: there is no such file. Add --update-baseline to write it.`)
  const file = readCheckedFile<Baseline>(path, schema)
  checkExcuses(file)
  return file
}

/** The baseline as a report holds it. `catalogue` has the ids of all cases, selected or not, where they are known. */
export function appliedBaseline(file: YamlFile<Baseline>, catalogue?: readonly string[]): AppliedBaseline {
  const ids = new Set(catalogue)
  const entries = Object.entries(file.value.cases ?? {}).map(([id, entry]) => {
    const absent = catalogue && !ids.has(id) ? `There is no case ${id}.${suggestion(id, catalogue)}` : undefined
    return [id, { ...entry, line: file.lineOf(['cases', id]), ...(absent && { absent }) }]
  })
  return { file: file.path, entries: Object.fromEntries(entries) }
}
