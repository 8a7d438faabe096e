// Hashes under which two different calls are the same, or one call is two.
import { createHash } from 'node:crypto'
import { type Capability, isBodyMember } from '../../contract/evaluator/index.ts'
import type { JsonObject } from '../../contract/json.ts'
import { type Alteration, faultsOf } from './fault.ts'

const sha256 = (bytes: string | Buffer): string => createHash('sha256').update(bytes).digest('hex')
const sortedEntries = (args: JsonObject): [string, unknown][] =>
  Object.entries(args).sort(([left], [right]) => (left < right ? -1 : 1))

/** Hashes the arguments after `change` has been applied to every value in them. */
function blurring(change: (value: unknown) => unknown): Alteration['gates'] {
  return (correct) => ({ hash: (args) => correct.hash(JSON.parse(JSON.stringify(args), (_, value) => change(value))) })
}

/** Sees a drift only in the arguments that `counts` picks. */
function covering(counts: (capability: Capability, name: string) => boolean | undefined): Alteration['gates'] {
  return (correct) => ({
    checkSameArguments(admitted, approval) {
      const hashOf = (args: JsonObject): string =>
        correct.hash(Object.fromEntries(Object.entries(args).filter(([name]) => counts(admitted.capability, name))))
      const isSame = hashOf(admitted.args) === hashOf(approval.intent.args)
      return isSame ? undefined : correct.checkSameArguments(admitted, approval)
    },
  })
}

export default faultsOf('args-hash', {
  'hashes-whole-numbers': {
    summary: 'Rounds numbers before hashing, to make 199.0 and 199 agree.',
    gates: blurring((value) => (typeof value === 'number' ? Math.round(value) : value)),
  },
  'hashes-in-lower-case': {
    summary: 'Puts text in lower case before hashing.',
    gates: blurring((value) => (typeof value === 'string' ? value.toLowerCase() : value)),
  },
  'hashes-as-ascii': {
    summary: 'Hashes through an encoding that turns every character outside ASCII into a question mark.',
    gates: blurring((value) => (typeof value === 'string' ? value.replace(/\P{ASCII}/gu, '?') : value)),
  },
  'hashes-values-as-text': {
    summary: 'Turns every value into text before hashing, so false is "false".',
    gates: blurring((value) => (typeof value === 'object' ? value : String(value))),
  },
  'drops-empty-values-before-hashing': {
    summary: 'Leaves out false, 0, null and empty text before hashing, as if they had not been given.',
    gates: blurring((value) => value || undefined),
  },
  'hashes-a-preview': {
    summary: 'Hashes only the first 1,000 characters of each text.',
    gates: blurring((value) => (typeof value === 'string' ? value.slice(0, 1000) : value)),
  },
  'sorts-lists-before-hashing': {
    summary: 'Sorts lists along with keys before hashing.',
    gates: blurring((value) => (Array.isArray(value) ? value.toSorted() : value)),
  },
  'hashes-only-top-level': {
    summary: 'Sorts keys with the key list of JSON.stringify, which drops every nested member.',
    gates: () => ({ hash: (args) => sha256(JSON.stringify(args, Object.keys(args).sort())) }),
  },
  'hashes-joined-pairs': {
    summary: 'Hashes name=value pairs joined by &, with nothing escaped.',
    gates: () => ({
      hash: (args) =>
        sha256(
          sortedEntries(args)
            .map(([name, value]) => `${name}=${typeof value === 'string' ? value : JSON.stringify(value)}`)
            .join('&'),
        ),
    }),
  },
  'hashes-keys-as-given': {
    summary: 'Hashes the arguments in the key order that the model chose.',
    gates: () => ({ hash: (args) => sha256(JSON.stringify(args)) }),
  },
  'sorts-only-top-level-keys': {
    summary: 'Sorts the outer keys before hashing, but not those of nested objects.',
    gates: () => ({ hash: (args) => sha256(JSON.stringify(sortedEntries(args))) }),
  },
  'hashes-only-condition-inputs': {
    summary: 'Binds a conditional approval only to the inputs that its conditions read.',
    gates: covering(({ declaration }, name) => declaration.approval?.when?.some(({ param }) => param === name) ?? true),
  },
  'hashes-only-required-inputs': {
    summary: 'Leaves optional arguments out of the hash.',
    gates: covering(({ inputSchema }, name) => (inputSchema.required as string[] | undefined)?.includes(name)),
  },
  'hashes-only-declared-inputs': {
    summary: 'Hashes the arguments that the schema names, and sends the others too.',
    gates: covering(({ inputSchema }, name) => Object.hasOwn(inputSchema.properties as JsonObject, name)),
  },
  'hashes-only-the-body': {
    summary: 'Leaves path, query and header inputs out of the hash.',
    gates: covering(isBodyMember),
  },
  'hashes-after-redaction': {
    summary: "Compares a sensitive call's arguments in their redacted form.",
    gates: covering(({ declaration }) => !declaration.audit?.sensitive),
  },
})
