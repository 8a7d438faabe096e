// Checks made-up arguments against the document, formats included, since a correct runtime may check those too.
import { Ajv2020, type ValidateFunction } from 'ajv/dist/2020.js'
import { fullFormats } from 'ajv-formats/dist/formats.js'
import { patternEngine } from '../../contract/evaluator/pattern.ts'
import { isJsonObject, type JsonObject } from '../../contract/json.ts'
import { mapSubschemas } from './schema-map.ts'
import { entriesOf, ownMember } from './schema-parts.ts'
import { Untestable } from './untestable.ts'

const MAX_CACHED = 512

/** Why a value breaks the schema, or undefined if it fits. */
export type Validator = (value: unknown) => string | undefined

function asJsonSchema(schema: unknown, is30: boolean): unknown {
  if (!isJsonObject(schema)) return schema
  const { nullable, title: _, description: __, ...copy } = mapSubschemas(schema, (inner) => asJsonSchema(inner, is30))
  if (typeof schema.$ref === 'string') copy.$ref = schema.$ref.replace('components/schemas', '$defs')
  if (is30 && nullable === true && typeof copy.type === 'string') copy.type = [copy.type, 'null']
  for (const side of ['Minimum', 'Maximum']) {
    const isOpen = copy[`exclusive${side}`]
    if (typeof isOpen === 'boolean') copy[`exclusive${side}`] = isOpen ? copy[side.toLowerCase()] : undefined
  }
  return copy
}

const compiled = new Map<string, ValidateFunction>()
let ajv: Ajv2020

function compile(schema: JsonObject): ValidateFunction {
  // Ajv keeps all that it has compiled, so it goes when the cache does.
  if (compiled.size % MAX_CACHED === 0) {
    compiled.clear()
    const code = { optimize: false, regExp: patternEngine }
    const quick = { meta: false, validateSchema: false, strict: false, logger: false, code } as const
    ajv = new Ajv2020({ ...quick, formats: fullFormats, ownProperties: true, multipleOfPrecision: 9 })
  }
  return ajv.compile(schema)
}

function orUntestable<T>(work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw new Untestable(`Its input schema cannot be applied: ${(error as Error).message}.`)
  }
}

/** For a schema of a cut-down document. */
export function validatorOf(cut: JsonObject, schema: JsonObject): Validator {
  const schemas = Object.fromEntries(entriesOf(ownMember(cut.components, 'schemas')))
  const is30 = String(cut.openapi).startsWith('3.0')
  const { properties: $defs } = asJsonSchema({ properties: schemas }, is30) as JsonObject
  const whole = { ...(asJsonSchema(schema, is30) as JsonObject), $defs }
  const text = JSON.stringify(whole)
  const validate = compiled.get(text) ?? orUntestable(() => compile(whole))
  compiled.set(text, validate)
  return (value) => {
    const [error] = orUntestable(() => validate(value)) ? [] : (validate.errors ?? [])
    return error && `${error.instancePath.split('/').slice(2).join('.') || 'the call'} ${error.message}`
  }
}
