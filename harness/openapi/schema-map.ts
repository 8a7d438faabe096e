import type { JsonObject } from '../../contract/json.ts'
import { positionOf } from './positions.ts'
import { entriesOf } from './schema-parts.ts'

const KEYWORDS = new Set(
  [
    'type nullable enum const default format pattern title description readOnly writeOnly deprecated',
    'minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength',
    'minItems maxItems uniqueItems minContains maxContains required dependentRequired minProperties maxProperties',
  ].flatMap((words) => words.split(' ')),
)

/** A copy with each schema inside changed. It keeps what constrains or describes a value, and no `$` keyword. */
export function mapSubschemas(schema: JsonObject, change: (inner: unknown, keyword: string) => unknown): JsonObject {
  const copy: JsonObject = {}
  for (const [keyword, value] of Object.entries(schema)) {
    const position = keyword === '$defs' ? undefined : positionOf('schema', keyword)
    if (KEYWORDS.has(keyword)) copy[keyword] = value
    else if (position === 'schema') copy[keyword] = change(value, keyword)
    else if (position && Array.isArray(value)) copy[keyword] = value.map((inner) => change(inner, keyword))
    else if (position)
      copy[keyword] = Object.fromEntries(entriesOf(value).map(([name, inner]) => [name, change(inner, keyword)]))
  }
  return copy
}
