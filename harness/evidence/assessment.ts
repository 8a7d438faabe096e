// The claims that a report supports.
import type { Report } from '../report/report.ts'
import { type Standing, standingsOf } from '../report/standing.ts'
import { type Belongs, COMPONENT_AREAS, type ComponentArea } from './areas.ts'
import { gradeArea } from './grade.ts'
import type { Release } from './release.ts'
import type { Assessment, Declared, ProfileResult } from './statement.ts'

const SCOPE =
  "The runtime was tested, against a fake business API and a fake approval system. A deployment's own API and approver were not tested."

/** ACC's names for its profiles, from conformance/PROFILES.md. */
export const ACC_NAMES: Partial<Record<ProfileResult['profile'], string>> = {
  'acc-parser': 'OpenAPI Binding Parser',
  'acc-runtime': 'Runtime',
  'acc-policy-component': 'Policy Component',
}

function profileResult({ profile, state, tally, note }: Standing): ProfileResult {
  const name = ACC_NAMES[profile]
  const claim = name
    ? `Implements the ACC v1 ${name} Profile.`
    : `Meets the ${profile} profile of acc-conformance, which is not part of ACC.`
  return { profile, claim: state === 'met' ? claim : undefined, tally, note }
}

function componentResult(areas: ComponentArea[], report: Report, release: Release): ProfileResult {
  const short = areas.filter((area) => gradeArea(COMPONENT_AREAS[area], report, release).status !== 'Pass')
  const inAnyArea: Belongs = (id, profile) => areas.some((area) => COMPONENT_AREAS[area](id, profile))
  const { tally } = gradeArea(inAnyArea, report, release)
  return short.length > 0
    ? { profile: 'acc-policy-component', tally, note: `it falls short in: ${short.join(', ')}` }
    : {
        profile: 'acc-policy-component',
        tally,
        claim: `Implements the ACC v1 Policy Component Profile for: ${areas.join(', ')}.`,
      }
}

/** Why what the vendor declares cannot go with this report. */
export function contradiction({ parsed_by, policy_component }: Declared, { profiles }: Report): string | undefined {
  if (parsed_by && profiles.includes('acc-parser'))
    return 'The run claims acc-parser, so the runtime parses OpenAPI itself. Leave out --parsed-by, or run without acc-parser.'
  if (policy_component && !profiles.includes('acc-runtime'))
    return 'A Policy Component claim rests on the cases of acc-runtime. Run with --profile acc-runtime.'
  return policy_component?.length === 0 ? 'A Policy Component claim must name its areas.' : undefined
}

export function assessmentOf(report: Report, release: Release, declared: Declared): Assessment {
  const { target } = report
  const areas = declared.policy_component
  return {
    declared,
    implementation: { name: target.name, version: target.version },
    assessed_on: report.started_at.slice(0, 10),
    harness_version: report.harness_version,
    specification_release: report.specification_release,
    catalogue_digest: report.catalogue.digest,
    seed: report.seed,
    driver: { kind: target.driver, dialect: target.dialect, protocol: target.protocol },
    scope: SCOPE,
    profiles: standingsOf(report, !declared.parsed_by).map((standing) =>
      areas && standing.profile === 'acc-runtime' ? componentResult(areas, report, release) : profileResult(standing),
    ),
    not_passed: [
      ...report.cases.filter(({ status }) => status !== 'pass').map(({ id, status, cause }) => ({ id, status, cause })),
      ...report.not_applicable.map(({ id }) => ({ id, status: 'not applicable' as const })),
    ],
  }
}
