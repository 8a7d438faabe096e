// The catalogue of each release, frozen in releases/VERSION.json, against which evidence is checked.
import { readdirSync, readFileSync } from 'node:fs'
import type { HeaderNames, Tamper } from '../../contract/dialect.ts'
import type { Ability } from '../../contract/protocol.ts'
import type { Level, Profile } from '../../contract/requirements/requirement.ts'
import manifest from '../../package.json' with { type: 'json' }
import type { CaseKind } from '../cases/case.ts'
import { packageFile } from '../package-root.ts'
import type { Report } from '../report/report.ts'
import { Refusal } from './refusal.ts'

export interface ReleasedCase {
  kind: CaseKind
  covers: string[]
  /** Without one of these it is unsupported. */
  needs: Ability[]
  /** Without one of these it is not applicable. */
  tampers?: Tamper[]
  /** Without any of these OpenAPI versions it is not applicable. */
  openapi?: string[]
  /** Without one of these headers on its wire it is not applicable. */
  headers?: (keyof HeaderNames)[]
  /** Of its scenario. A property has none. */
  digest?: string
  /** The fewest trials with which a property passes. */
  runs?: number
}

export interface Release {
  version: 1
  harness_version: string
  specification_release: string
  digest: string
  requirements: Record<string, { profile: Profile; level: Level }>
  cases: Record<string, ReleasedCase>
}

export type FindRelease = (report: Report) => Promise<Release>

export function recordedRelease(version: string): Release | undefined {
  const name = readdirSync(packageFile('releases')).find((file) => file === `${version}.json`)
  return name === undefined ? undefined : JSON.parse(readFileSync(packageFile('releases', name), 'utf8'))
}

export const findRelease: FindRelease = async ({ harness_version, catalogue }) => {
  const recorded = recordedRelease(harness_version)
  if (recorded?.digest === catalogue.digest) return recorded
  // In a checkout between releases, the catalogue is ahead of its record.
  if (harness_version === manifest.version) {
    const current = (await import('./current-release.ts')).currentRelease()
    if (current.digest === catalogue.digest) return current
  }
  throw new Refusal(
    recorded
      ? `The report's catalogue is not the one that acc-conformance ${harness_version} was released with.`
      : `The report is from acc-conformance ${harness_version}, whose catalogue this copy does not know. Upgrade it.`,
  )
}
