import { isJsonObject, type JsonObject } from '../json.ts'
import type { Complain, Located } from './diagnostic.ts'

/** An own member only, so that a name such as `constructor` finds nothing. */
export function memberOf(parent: unknown, key: string | number): unknown {
  return typeof parent === 'object' && parent !== null && Object.hasOwn(parent, key)
    ? (parent as JsonObject)[key]
    : undefined
}

export function childOf({ value, at }: Located, key: string | number): Located {
  return { value: memberOf(value, key), at: [...at, key] }
}

function keysOf(reference: unknown): string[] | undefined {
  if (typeof reference !== 'string' || !reference.startsWith('#/')) return undefined
  try {
    const keys = decodeURIComponent(reference).split('/').slice(1)
    return keys.map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'))
  } catch {
    return undefined
  }
}

/** What the `$ref` of an object points at. Only the document itself is ever looked in. */
export function targetOf(document: JsonObject, holder: Located, complain: Complain): Located | undefined {
  const { value: reference, at } = childOf(holder, '$ref')
  const target = keysOf(reference)?.reduce(childOf, { value: document, at: [] })
  if (target?.value !== undefined) return target
  complain('unresolved_reference', at, `${JSON.stringify(reference)} points at nothing in this document.`)
  return undefined
}

/** The first value along a chain of references that is not a reference. */
export function dereference(document: JsonObject, start: Located, complain: Complain): Located | undefined {
  const seen = new Set<unknown>()
  let current: Located | undefined = start
  while (current && isJsonObject(current.value) && '$ref' in current.value) {
    if (seen.has(current.value)) {
      complain('unresolved_reference', [...start.at, '$ref'], 'This reference leads back to itself.')
      return undefined
    }
    seen.add(current.value)
    current = targetOf(document, current, complain)
  }
  return current
}
