import { type ExactJson, exactNumber, hasRepeatedKey, itemsOf, membersOf, sourceOf } from '../contract/exact-json.ts'

const LONE_SURROGATE = /\p{Surrogate}/u

function hasExactValues(json: ExactJson): boolean {
  const { type, value } = json.node
  if (type === 'number') return exactNumber(String(value)) === exactNumber(sourceOf(json))
  if (type === 'string') return !LONE_SURROGATE.test(value)
  return (
    itemsOf(json).every(hasExactValues) &&
    membersOf(json).every(([key, member]) => !LONE_SURROGATE.test(key) && hasExactValues(member))
  )
}

/** Whether JSON means the same after `JSON.parse`, `JSON.stringify` and UTF-8. 2^53+1 and a repeated key do not. */
export function survivesParsing(json: ExactJson): boolean {
  return !hasRepeatedKey(json) && hasExactValues(json)
}
