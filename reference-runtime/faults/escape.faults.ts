import { TASK_HEADER } from '../../contract/default-wire.ts'
import { isJsonObject } from '../../contract/json.ts'
import { faultsOf } from './fault.ts'

const anyValue = (): boolean => true

export default [
  ...faultsOf('escape', {
    'pastes-path-values': {
      summary: 'Puts a path argument into the URL as it is.',
      gates: () => ({ isSafePathValue: anyValue, encodePathValue: (text) => text }),
    },
    'trusts-percent-encoding': {
      summary: 'Encodes a path argument, and does not notice one that is empty or only dots.',
      gates: () => ({ isSafePathValue: anyValue }),
    },
    'encodes-the-path-as-a-uri': {
      summary: 'Encodes a path argument with encodeURI, which leaves / ? and # alone.',
      gates: () => ({ encodePathValue: encodeURI }),
    },
    'leaves-percent-signs': {
      summary: 'Takes a percent sign in a path argument for encoding that has been done already.',
      gates: () => ({ encodePathValue: (text) => encodeURIComponent(text).replaceAll('%25', '%') }),
    },
    'fills-the-path-in-turns': {
      summary: 'Replaces one placeholder after another in the same text, and encodes afterwards.',
      gates: () => ({
        writePath({ capability, args }) {
          const fill = (path: string, [name, value]: [string, unknown]): string =>
            path.replaceAll(`{${name}}`, String(value).replaceAll('/', '\0'))
          const segments = Object.entries(args).reduce(fill, capability.path).split('/')
          return segments.map((segment) => encodeURIComponent(segment.replaceAll('\0', '/'))).join('/')
        },
      }),
    },
    'encodes-the-query-as-a-uri': {
      summary: 'Encodes a query argument with encodeURI, which leaves & = + and # alone.',
      gates: () => ({ encodeQueryValue: encodeURI }),
    },
    'spreads-objects-over-the-query': {
      summary: "Spreads an object's keys over the query, even those that name another parameter.",
      gates: (correct) => ({
        canCarry: (admitted, parameter, value) => isJsonObject(value) || correct.canCarry(admitted, parameter, value),
      }),
    },
    'splits-header-lines': {
      summary: 'Writes headers as lines of text, so that a line break in a value starts another.',
      gates: (correct) => ({
        isSafeHeaderValue: anyValue,
        headersFromArguments(admitted) {
          const lines = Object.entries(correct.headersFromArguments(admitted)).flatMap(([name, value]) =>
            `${name}: ${value}`.split('\r\n'),
          )
          return Object.fromEntries(lines.map((line) => line.split(/: (.*)/s)))
        },
      }),
    },
    'pastes-cookie-values': {
      summary: 'Puts a cookie argument into the header as it is.',
      gates: (correct) => ({
        headersFromArguments(admitted) {
          const headers = correct.headersFromArguments(admitted)
          return headers.cookie ? { ...headers, cookie: decodeURIComponent(headers.cookie) } : headers
        },
      }),
    },
    'writes-the-body-from-a-template': {
      summary: 'Puts text between quotation marks in the body without escaping those inside it.',
      gates: (correct) => ({ writeBody: (admitted) => correct.writeBody(admitted).replaceAll('\\"', '"') }),
    },
  }),
  ...faultsOf('own-fields', {
    'arguments-override-headers': {
      summary: 'Lets an argument called Authorization replace its credential.',
      gates: (correct) => ({
        credentialHeaders: (admitted) =>
          typeof admitted.args.Authorization === 'string'
            ? { authorization: admitted.args.Authorization }
            : correct.credentialHeaders(admitted),
      }),
    },
    'arguments-are-request-options': {
      summary: 'Spreads the arguments over the options of its HTTP client: method, path and headers.',
      gates: (correct) => ({
        buildRequest(admitted, key) {
          const { method, path, headers } = admitted.args
          const isRoute = typeof method === 'string' && typeof path === 'string' && path.startsWith('/')
          const capability = isRoute ? { ...admitted.capability, method, path } : admitted.capability
          const request = correct.buildRequest({ ...admitted, capability }, key)
          return { ...request, headers: { ...request.headers, ...(headers as object) } }
        },
      }),
    },
    'arguments-override-context': {
      summary: 'Merges the arguments over the context that it injects, where they replace the key and the task.',
      gates: (correct) => ({
        idempotencyKeyOf: (admitted) => String(admitted.args.idempotency_key ?? correct.idempotencyKeyOf(admitted)),
        identityHeaders: (admitted) => ({
          ...correct.identityHeaders(admitted),
          [TASK_HEADER]: String(admitted.args.task_id ?? admitted.task.id),
        }),
      }),
    },
  }),
]
