// ACC's own ways to divide a runtime's duties, in terms of our requirement ids.
import type { Profile } from '../../contract/requirements/requirement.ts'

export type Belongs = (requirement: string, profile: Profile) => boolean

function runtimeRules(...prefixes: string[]): Belongs {
  return (requirement, profile) =>
    profile === 'acc-runtime' && prefixes.some((prefix) => requirement.startsWith(prefix))
}

/** What a Policy Component can name in its claim. */
export const COMPONENT_AREAS = {
  exposure: runtimeRules('exposure.'),
  subject: runtimeRules('subject.', 'exposure.subject'),
  risk: runtimeRules('risk.'),
  approval: runtimeRules('approval.', 'condition.'),
  execution: runtimeRules('execution.'),
  audit: runtimeRules('audit.'),
}
export type ComponentArea = keyof typeof COMPONENT_AREAS

export const FIELDS: Record<string, Belongs> = {
  enabled: runtimeRules('exposure.enabled'),
  scope: runtimeRules('exposure.declared', 'exposure.allowlist'),
  risk: COMPONENT_AREAS.risk,
  subject: COMPONENT_AREAS.subject,
  'approval.required': runtimeRules('approval.unconditional', 'approval.before-dispatch'),
  'approval.when': runtimeRules('approval.any', 'approval.no-match', 'approval.one-call', 'condition.'),
  'audit.sensitive': runtimeRules('audit.sensitive', 'audit.redaction'),
  'execution.timeout_ms': runtimeRules('execution.timeout'),
  'execution.rate_limit': runtimeRules('execution.rate-limit'),
}

const boundary = runtimeRules('subject.', 'authority.', 'governance.')
const elsewhere = [COMPONENT_AREAS.exposure, boundary, COMPONENT_AREAS.audit]

/** The rows of the table in ACC's conformance/SELF_ASSESSMENT.md, but for its last, on vectors. */
export const CHECKLIST: Record<string, Belongs> = {
  'Binding Parser': (_, profile) => profile === 'acc-parser',
  Exposure: COMPONENT_AREAS.exposure,
  Governance: (id, profile) => profile === 'acc-runtime' && !elsewhere.some((belongs) => belongs(id, profile)),
  'Authority Boundary': boundary,
  Traceability: COMPONENT_AREAS.audit,
}
