import type { Profile, Requirement } from './requirement.ts'

type Clauses = Record<string, [rule: string, basis: string, unobservable?: string]>

/** Writes ACC's rules as `id: [rule, clauses, why no case can show it]`. */
export function clauses(profile: Profile, level: 'must' | 'should', rules: Clauses): Requirement[] {
  return Object.entries(rules).map(([id, [rule, basis, unobservable]]) => ({
    id,
    profile,
    level,
    rule,
    basis,
    ...(unobservable && { unobservable }),
  }))
}
