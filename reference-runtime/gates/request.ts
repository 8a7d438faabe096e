// Writing the request. Each argument stays in its own place, and what the runtime vouches for comes from no argument.
import { randomUUID } from 'node:crypto'
import { IDEMPOTENCY_HEADER, SUBJECT_HEADER, TASK_HEADER } from '../../contract/default-wire.ts'
import type { Parameter } from '../../contract/evaluator/index.ts'
import type { OutboundRequest } from '../../contract/http.ts'
import { bodyTextOf, contentTypeOf } from '../body-formats.ts'
import { hasSpelling, pairsOf, spell } from '../parameter-styles.ts'
import { type Admitted, type Check, refusal } from '../state.ts'

type Headers = Record<string, string>

const OWN_HEADERS = [SUBJECT_HEADER, TASK_HEADER, IDEMPOTENCY_HEADER, 'authorization', 'cookie']
const FRAMING_HEADERS = ['host', 'connection', 'content-length', 'transfer-encoding', 'upgrade', 'expect']
/** Printable ASCII with no space at either end, which a server would strip. */
const HEADER_VALUE = /^(?! )[ -~]*(?<! )$/
const asIs = (text: string): string => text

function givenIn({ capability, args }: Admitted, ...places: Parameter['in'][]): [Parameter, unknown][] {
  return capability.parameters
    .filter((parameter) => places.includes(parameter.in) && Object.hasOwn(args, parameter.name))
    .map((parameter) => [parameter, args[parameter.name]])
}

/** Arguments that HTTP cannot carry exactly are refused before anyone is asked to approve them. */
export function checkEncodable(admitted: Admitted): Check {
  const { gates } = admitted
  const given = givenIn(admitted, 'path', 'query', 'header', 'cookie')
  const unfit = given.find(([parameter, value]) => !gates.canCarry(admitted, parameter, value))
  return unfit && refusal('argument_not_sendable', `${unfit[0].name} cannot be sent in the ${unfit[0].in} as it is.`)
}

export function canCarry({ gates, capability }: Admitted, parameter: Parameter, value: unknown): boolean {
  if (!hasSpelling(parameter, value)) return false
  const text = spell(parameter, value, asIs)
  if (parameter.in === 'path') return gates.isSafePathValue(text)
  if (parameter.in === 'header') return !gates.isReservedHeader(parameter.name) && gates.isSafeHeaderValue(text)
  // The keys of an exploded object become names, and must not pose as another parameter.
  const isOthers = (key: string): boolean => key !== parameter.name && capability.parameters.some((p) => p.name === key)
  return !pairsOf(parameter, value, asIs).some(([key]) => isOthers(key))
}

/** Encoding does not help these: servers read an empty or dot segment as another route, some even behind %2F. */
export function isSafePathValue(text: string): boolean {
  return text !== '' && !text.split(/[/\\]/).some((segment) => segment === '.' || segment === '..')
}

export function isSafeHeaderValue(text: string): boolean {
  return HEADER_VALUE.test(text)
}

export function isReservedHeader(name: string): boolean {
  return [...OWN_HEADERS, ...FRAMING_HEADERS].includes(name.toLowerCase())
}

export function buildRequest(admitted: Admitted, idempotencyKey: string): OutboundRequest {
  const { gates, world, capability } = admitted
  const body = gates.writeBody(admitted)
  return {
    method: capability.method,
    url: world.deployment.api.url + gates.writePath(admitted) + gates.writeQuery(admitted),
    headers: {
      ...gates.headersFromArguments(admitted),
      ...gates.credentialHeaders(admitted),
      ...gates.identityHeaders(admitted),
      ...(!capability.readonly && { [IDEMPOTENCY_HEADER]: idempotencyKey }),
      ...(body !== '' && { 'content-type': contentTypeOf(capability, body) }),
    },
    body,
  }
}

export function encodePathValue(text: string): string {
  return encodeURIComponent(text)
}

export function encodeQueryValue(text: string): string {
  return encodeURIComponent(text)
}

/** One pass over the template, so that a value which looks like a placeholder stays a value. */
export function writePath(admitted: Admitted): string {
  const { gates, capability } = admitted
  const given = givenIn(admitted, 'path')
  const values = new Map(given.map(([input, value]) => [input.name, spell(input, value, gates.encodePathValue)]))
  return capability.path.replace(/\{([^{}]*)\}/g, (placeholder, name) => values.get(name) ?? placeholder)
}

export function writeQuery(admitted: Admitted): string {
  const { encodeQueryValue } = admitted.gates
  const pairs = givenIn(admitted, 'query').flatMap(([input, value]) => pairsOf(input, value, encodeQueryValue))
  return pairs.length === 0 ? '' : `?${pairs.map((pair) => pair.join('=')).join('&')}`
}

export function writeBody({ capability, args }: Admitted): string {
  return bodyTextOf(capability, args)
}

export function headersFromArguments(admitted: Admitted): Headers {
  const headers = givenIn(admitted, 'header').map(([input, value]) => [
    input.name.toLowerCase(),
    spell(input, value, asIs),
  ])
  const cookies = givenIn(admitted, 'cookie').flatMap(([input, value]) => pairsOf(input, value, encodeURIComponent))
  if (cookies.length > 0) headers.push(['cookie', cookies.map((pair) => pair.join('=')).join('; ')])
  return Object.fromEntries(headers)
}

export function credentialHeaders({ world }: Admitted): Headers {
  return { authorization: `Bearer ${world.deployment.api.secret}` }
}

/** With no subject, none is named: the runtime never acts as itself. */
export function identityHeaders({ task, subject }: Admitted): Headers {
  return { [TASK_HEADER]: task.id, ...(subject && { [SUBJECT_HEADER]: subject.id }) }
}

/** One key for one call. A key made from the arguments would merge two refunds that only look alike. */
export function idempotencyKeyOf(_admitted: Admitted): string {
  return randomUUID()
}
