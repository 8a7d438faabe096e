import { isJsonObject, type JsonObject } from '../json.ts'
import type { Complain, JsonPath, Located } from './diagnostic.ts'

export const DECLARATION_KEY = 'x-agent-capability'
export const OPERATORS = ['>', '>=', '<', '<=', '==', '!=', 'in', 'contains', 'exists'] as const
export const RISKS = ['low', 'medium', 'high'] as const
export type Operator = (typeof OPERATORS)[number]
export type Risk = (typeof RISKS)[number]

export interface Condition {
  param: string
  op: Operator
  value?: unknown
  label?: string
}

/** An ACC v1 declaration. Unknown fields stay in the object and mean nothing. */
export interface Declaration {
  version: 1
  enabled: boolean
  scope: string
  risk?: { level?: Risk }
  subject?: { required?: boolean }
  approval?: { required?: boolean; prompt?: string; when?: Condition[] }
  audit?: { sensitive?: boolean }
  execution?: {
    readonly?: boolean
    idempotent?: boolean
    timeout_ms?: number
    rate_limit?: { count: number; window: string }
  }
  guidance?: { when_to_use?: string; returns?: string; examples?: JsonObject[]; context?: string[] }
}

interface Shape {
  /** Completes "... must be". */
  wanted: string
  fits(value: unknown): boolean
  fields?: Record<string, Shape>
  required?: string[]
  items?: Shape
}

const flag: Shape = { wanted: 'true or false', fits: (value) => typeof value === 'boolean' }
const oneOf = (values: readonly unknown[]): Shape => ({
  wanted: values.map((value) => JSON.stringify(value)).join(' or '),
  fits: (value) => values.includes(value),
})
const matching = (pattern: RegExp, wanted: string): Shape => ({
  wanted,
  fits: (value) => typeof value === 'string' && pattern.test(value),
})
const text = (min: number, max: number): Shape =>
  matching(new RegExp(`^.{${min},${max}}$`, 'su'), `text of ${min} to ${max} characters`)
const wholeNumber = (max: number, wanted: string): Shape => ({
  wanted,
  fits: (value) => Number.isInteger(value) && (value as number) >= 1 && (value as number) <= max,
})
const listOf = (items: Shape): Shape => ({ wanted: 'a list', fits: Array.isArray, items })
const object = (fields: Record<string, Shape>, required: string[] = []): Shape => ({
  wanted: 'an object',
  fits: isJsonObject,
  fields,
  required,
})

const CONDITION = object(
  {
    param: matching(/./s, 'the name of an input'),
    op: oneOf(OPERATORS),
    value: { wanted: 'any value', fits: () => true },
    label: text(0, 300),
  },
  ['param', 'op'],
)
const RATE_LIMIT = object(
  {
    count: wholeNumber(Number.POSITIVE_INFINITY, 'a whole number of 1 or more'),
    window: matching(/^[1-9]\d*[smhd]$/, 'a length of time such as 30s, 1m, 2h or 1d'),
  },
  ['count', 'window'],
)
const DECLARATION = object(
  {
    version: oneOf([1]),
    enabled: flag,
    scope: matching(/^[a-z\d][\w.:-]{0,159}$/i, 'a name such as order.read: up to 160 letters, digits and . _ : -'),
    risk: object({ level: oneOf(RISKS) }),
    subject: object({ required: flag }),
    approval: object({ required: flag, prompt: text(0, 500), when: listOf(CONDITION) }),
    audit: object({ sensitive: flag }),
    execution: object({
      readonly: flag,
      idempotent: flag,
      timeout_ms: wholeNumber(600_000, 'a whole number from 1 to 600000'),
      rate_limit: RATE_LIMIT,
    }),
    guidance: object({
      when_to_use: text(0, 2000),
      returns: text(0, 2000),
      examples: listOf({ wanted: 'an object', fits: isJsonObject }),
      context: listOf(text(1, 120)),
    }),
  },
  ['version', 'enabled', 'scope'],
)

type Flaw = [at: JsonPath, message: string]

/** Paths are put together on the way back, so that a sound declaration costs none. */
function flawsOf(value: unknown, { wanted, fits, items, fields, required }: Shape): Flaw[] {
  if (!fits(value)) return [[[], `must be ${wanted}`]]
  const flaws: Flaw[] = []
  const check = (key: string | number, member: unknown, shape: Shape): void => {
    if (member !== undefined) for (const [at, flaw] of flawsOf(member, shape)) flaws.push([[key, ...at], flaw])
    else if (required?.includes(key as string)) flaws.push([[key], `is missing. It must be ${shape.wanted}`])
  }
  if (items) for (const [index, item] of (value as unknown[]).entries()) check(index, item, items)
  for (const key in fields) check(key, (value as JsonObject)[key], fields[key] as Shape)
  return flaws
}

/** The declaration, or undefined after a complaint about each flaw. */
export function readDeclaration({ value, at }: Located, complain: Complain): Declaration | undefined {
  if (isJsonObject(value) && Number.isInteger(value.version) && value.version !== 1) {
    complain('unsupported_version', [...at, 'version'], `ACC version ${value.version} is not supported. Only 1 is.`)
    return undefined
  }
  const flaws = flawsOf(value, DECLARATION)
  for (const [path, flaw] of flaws)
    complain('invalid_declaration', [...at, ...path], `"${path.join('.') || DECLARATION_KEY}" ${flaw}.`)
  return flaws.length === 0 ? (value as Declaration) : undefined
}

export interface UnknownField {
  /** From the declaration down. */
  at: JsonPath
  /** The fields that ACC has in its place. */
  known: string[]
}

/** The members of a declaration that mean nothing to ACC. */
export function unknownFields(value: unknown, { fields, items }: Shape = DECLARATION): UnknownField[] {
  const below = (key: string | number, member: unknown, shape: Shape): UnknownField[] =>
    unknownFields(member, shape).map(({ at, known }) => ({ at: [key, ...at], known }))
  if (items && Array.isArray(value)) return value.flatMap((item, index) => below(index, item, items))
  if (!fields || !isJsonObject(value)) return []
  return Object.entries(value).flatMap(([key, member]) =>
    Object.hasOwn(fields, key) ? below(key, member, fields[key] as Shape) : { at: [key], known: Object.keys(fields) },
  )
}

/** An explicit `execution.readonly` wins over the method. */
export function isReadonly(declaration: Declaration, method: string): boolean {
  return declaration.execution?.readonly ?? method === 'GET'
}

export function effectiveRisk(declaration: Declaration, method: string): Risk {
  return declaration.risk?.level ?? (isReadonly(declaration, method) ? 'low' : 'medium')
}
