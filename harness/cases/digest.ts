import { createHash } from 'node:crypto'
import canonicalize from 'canonicalize'
import { headingOf, type ListedCase } from './case.ts'

export function byId<T extends { id: string }>(cases: readonly T[]): T[] {
  return cases.toSorted((left, right) => (left.id < right.id ? -1 : Number(left.id > right.id)))
}

/** SHA-256 over RFC 8785 of each case's id with its scenario or, for a generated case, its title and covers. */
export function catalogueDigest(cases: readonly ListedCase[]): string {
  const hash = createHash('sha256')
  for (const item of byId(cases)) {
    const entry = { id: item.id, ...('scenario' in item ? { scenario: item.scenario } : headingOf(item)) }
    hash.update(`${canonicalize(entry)}\n`)
  }
  return `sha256:${hash.digest('hex')}`
}
