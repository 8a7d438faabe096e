import { exactNumber } from '../contract/exact-json.ts'

/** Money is counted in whole hundredths, so that 0.1 + 0.2 is 0.3. */
export type Cents = bigint

const MAX_DIGITS = 15

/** The value of a JSON number's text. Undefined if it is negative, finer than a cent or absurdly large. */
export function centsOf(literal: string): Cents | undefined {
  const exact = exactNumber(literal)
  if (exact === undefined || exact.startsWith('-')) return undefined
  const [digits = '', exponent = '0'] = exact.split('e')
  const zeros = Number(exponent) + 2
  return zeros < 0 || digits.length + zeros > MAX_DIGITS ? undefined : BigInt(digits + '0'.repeat(zeros))
}

export function amountOf(cents: Cents): number {
  return Number(cents) / 100
}
