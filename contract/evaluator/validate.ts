import { Ajv2020, type Options, type ValidateFunction } from 'ajv/dist/2020.js'
import type { JsonObject } from '../json.ts'
import { bodyValueOf, type Inputs } from './inputs.ts'
import { patternEngine } from './pattern.ts'

const MAX_CACHED = 512

/** Why a value breaks a schema, or undefined if it fits. */
export type SchemaValidator = (schema: JsonObject, value: unknown) => string | undefined

/** Compiles a schema on first use. Ajv keeps all that it has compiled, so a full cache is dropped along with it. */
export function schemaValidator(options: Options = {}): SchemaValidator {
  const cache = new Map<string, ValidateFunction>()
  let ajv: Ajv2020 | undefined

  function compile(schema: JsonObject): ValidateFunction {
    if (!ajv || cache.size >= MAX_CACHED) {
      cache.clear()
      ajv = new Ajv2020({
        meta: false,
        validateSchema: false,
        validateFormats: false,
        strict: false,
        strictNumbers: true,
        ownProperties: true,
        // Without it, 19.99 is no multiple of 0.01.
        multipleOfPrecision: 6,
        code: { optimize: false, regExp: patternEngine },
        ...options,
      })
    }
    return ajv.compile(schema)
  }

  return (schema, value) => {
    try {
      const text = JSON.stringify(schema)
      const validate = cache.get(text) ?? compile(schema)
      cache.set(text, validate)
      const [error] = validate(value) ? [] : (validate.errors ?? [])
      if (!error) return undefined
      const extra = error.params.additionalProperty
      return `arguments${error.instancePath} ${error.message}${extra === undefined ? '' : ` (${extra})`}`
    } catch (error) {
      return `the input schema cannot be applied: ${(error as Error).message}`
    }
  }
}

const strictly = schemaValidator()

/** Why the arguments break the input schema, or undefined if they fit. Nothing is coerced, and no value is quoted. */
export function validateArguments(inputs: Inputs, args: unknown, validate = strictly): string | undefined {
  const { inputSchema, bodySchema } = inputs
  return validate(inputSchema, args) ?? (bodySchema && validate(bodySchema, bodyValueOf(inputs, args as JsonObject)))
}
