import { type ExactJson, hasRepeatedKey, membersOf, readExactJson, sourceOf } from '../contract/exact-json.ts'
import { type Cents, centsOf } from './money.ts'
import { Refusal } from './refusal.ts'

export interface Inputs {
  order_id: string
  amount: Cents
  quantity: number
  currency?: string
}

const textOf = ({ node }: ExactJson): string | undefined => (node.type === 'string' ? node.value : undefined)

/** For each input, what it must be, and its value if it is. */
const READERS: { [Name in keyof Inputs]-?: [wanted: string, read: (json: ExactJson) => Inputs[Name] | undefined] } = {
  order_id: ['a string', textOf],
  currency: ['a string', textOf],
  amount: ['a positive number with at most two decimals', (json) => centsOf(sourceOf(json)) || undefined],
  quantity: [
    'a positive whole number',
    ({ node }) => (Number.isSafeInteger(node.value) && node.value > 0 ? node.value : undefined),
  ],
}

const invalid = (message: string): Refusal => new Refusal(400, 'invalid_request', message)

/** Reads the named members of a JSON body. Only `currency` may be absent, and other members are ignored. */
export function readInputs<Name extends keyof Inputs>(body: string, names: Name[]): Pick<Inputs, Name> | Refusal {
  const json = readExactJson(body)
  if (json?.node.type !== 'object') return invalid('The body must be a JSON object.')
  if (hasRepeatedKey(json)) return invalid('The body repeats a key.')
  const members = new Map(membersOf(json))
  const inputs: Partial<Record<Name, unknown>> = {}
  for (const name of names) {
    const member = members.get(name)
    if (!member && name === 'currency') continue
    const [wanted, read] = READERS[name]
    inputs[name] = member && read(member)
    if (inputs[name] === undefined) return invalid(`${name} must be ${wanted}.`)
  }
  return inputs as Pick<Inputs, Name>
}
