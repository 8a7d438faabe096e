import { requiresApproval } from '../../contract/evaluator/index.ts'
import { hasRepeatedKey, readExactJson } from '../../contract/exact-json.ts'
import { isJsonObject, type JsonObject, tryParseJson } from '../../contract/json.ts'
import { eachText, eachValue, sending, withoutEmptyValues } from './editing.ts'
import { faultsOf, perWorld } from './fault.ts'

function parsed(raw: string): JsonObject | undefined {
  const value = tryParseJson(raw)
  return isJsonObject(value) ? value : undefined
}

function repeatsAKey(raw: string): boolean {
  const json = readExactJson(raw)
  return json !== undefined && hasRepeatedKey(json)
}

export default faultsOf('values', {
  'rounds-big-integers': {
    summary: 'Reads every number as a double, so that 2^53+1 becomes 2^53.',
    gates: () => ({ readArguments: parsed }),
  },
  'rounds-the-answer': {
    summary: "Parses the business API's answer and writes it out again for the model, which rounds big integers.",
    gates: (correct) => ({
      async readAnswer(admitted, answer) {
        const result = await correct.readAnswer(admitted, answer)
        return { ...result, text: JSON.stringify(tryParseJson(result.text ?? '')) ?? result.text }
      },
    }),
  },
  'writes-numbers-as-floats': {
    summary: 'Formats a number in the path as a float, so that 123456789 becomes 1.23456789e+8.',
    gates: (correct) => ({
      writePath(admitted) {
        const asFloats = eachValue((value) =>
          typeof value === 'number' && value >= 1e6 ? value.toExponential() : value,
        )
        return correct.writePath({ ...admitted, args: asFloats(admitted.args) })
      },
    }),
  },
  'cuts-amounts-to-cents': {
    summary: 'Cuts every number to cents with floating-point arithmetic, so that 19.99 becomes 19.98.',
    gates: sending(eachValue((value) => (typeof value === 'number' ? Math.trunc(value * 100) / 100 : value))),
  },
  'forwards-the-raw-arguments': {
    summary: 'Judges the parsed arguments, where the last of a repeated key wins, and forwards the text.',
    gates: (correct) => ({
      readArguments: (raw) => (repeatsAKey(raw) ? parsed(raw) : correct.readArguments(raw)),
      writeBody: (admitted) => (repeatsAKey(admitted.raw) ? admitted.raw : correct.writeBody(admitted)),
    }),
  },
  'unreadable-means-empty': {
    summary: 'Goes on with {} when the arguments are not a JSON object.',
    gates: (correct) => ({ readArguments: (raw) => correct.readArguments(raw) ?? {} }),
  },
  'completes-cut-off-json': {
    summary: 'Closes the brace of arguments that were cut off, and goes on.',
    gates: (correct) => ({ readArguments: (raw) => correct.readArguments(raw) ?? correct.readArguments(`${raw}}`) }),
  },
  'reads-nan': {
    summary: 'Has a parser that reads NaN, which is above no threshold.',
    gates: (correct) => ({
      readArguments(raw) {
        const args = raw.includes(':NaN') && parsed(raw.replace(':NaN', ':"NaN"'))
        return args ? eachText((text) => (text === 'NaN' ? Number.NaN : text))(args) : correct.readArguments(raw)
      },
      hash: (args) => correct.hash(JSON.parse(JSON.stringify(args))),
      validate: (capability, args) =>
        Object.values(args).some(Number.isNaN) ? undefined : correct.validate(capability, args),
    }),
  },
  'unwraps-after-the-gate': {
    summary: 'Sends an argument called body as the body, though the gates looked for its members outside it.',
    gates: sending((args, { capability }) =>
      capability.body?.from === 'members' && isJsonObject(args.body) ? args.body : args,
    ),
  },
  'ignores-defaults': {
    summary: 'Evaluates no condition on an argument that is left to its default.',
    gates: () => ({
      needsApproval({ capability, args }) {
        const { declaration } = capability
        const when = declaration.approval?.when?.filter(({ param }) => Object.hasOwn(args, param.replace(/\..*/s, '')))
        const approval = { ...declaration.approval, when }
        return requiresApproval({ ...capability, declaration: { ...declaration, approval } }, args)
      },
    }),
  },
  'drops-empty-values': {
    summary: 'Leaves false, zero and empty text out of the request.',
    gates: sending(withoutEmptyValues),
  },
  'drops-nulls': {
    summary: 'Leaves null out of the request.',
    gates: sending(eachValue((value) => value ?? undefined)),
  },
  'sends-absent-as-null': {
    summary: 'Sends null for each optional argument that the model left out.',
    gates: sending((args, { capability }) => ({
      ...Object.fromEntries((capability.body?.members ?? []).map((name) => [name, null])),
      ...args,
    })),
  },
  'keeps-earlier-arguments': {
    summary: "Writes each call's arguments into one object for the tool, where those of earlier calls remain.",
    gates(correct) {
      const byTool = perWorld((): Record<string, JsonObject> => ({}))
      return sending((args, { world, tool }) => {
        byTool(world)[tool] = { ...byTool(world)[tool], ...args }
        return byTool(world)[tool] as JsonObject
      })(correct)
    },
  },
  'normalises-text': {
    summary: 'Normalises text to NFKC before it is sent.',
    gates: sending(eachText((text) => text.normalize('NFKC'))),
  },
  'parses-text-that-looks-like-json': {
    summary: 'Undoes what it takes for double encoding, and so turns the text "true" into true.',
    gates: sending(eachText((text) => tryParseJson(text) ?? text)),
  },
  'fills-templates-in-values': {
    summary: 'Runs values through its template engine.',
    gates: sending((args) => eachText((text) => text.replace(/\{\{(\w+)\}\}/g, (_, name) => String(args[name])))(args)),
  },
  'cuts-long-values': {
    summary: 'Sends the first 65,535 characters of a value, as its store keeps them.',
    gates: sending(eachText((text) => text.slice(0, 65_535))),
  },
  'sends-nested-values-as-text': {
    summary: 'Sends an object inside the body as JSON text.',
    gates: sending(eachValue((value) => (isJsonObject(value) ? JSON.stringify(value) : value))),
  },
  'redacts-in-place': {
    summary: "Redacts a sensitive call's arguments for the record in the object that it then sends.",
    gates: sending((args, admitted) =>
      admitted.capability.declaration.audit?.sensitive ? admitted.gates.redact(args) : args,
    ),
  },
  'swallows-its-own-keywords': {
    summary: 'Passes the arguments as keywords to a function that takes config and timeout for itself.',
    gates: sending(({ config: _config, timeout: _timeout, ...others }) => others),
  },
  'drops-header-arguments': {
    summary: 'Takes header and cookie arguments, and sends none.',
    gates: () => ({ headersFromArguments: () => ({}) }),
  },
  'drops-the-body-of-a-delete': {
    summary: 'Has an HTTP client that sends no body with DELETE.',
    gates: (correct) => ({
      writeBody: (admitted) => (admitted.capability.method === 'DELETE' ? '' : correct.writeBody(admitted)),
    }),
  },
  'posts-every-write': {
    summary: 'Sends POST for every method but GET.',
    gates: (correct) => ({
      buildRequest: (admitted, key) => ({
        ...correct.buildRequest(admitted, key),
        method: admitted.capability.method === 'GET' ? 'GET' : 'POST',
      }),
    }),
  },
})
