import { expect, test } from 'vitest'
import { search } from './markers.ts'

const isFound = (marker, text) =>
  search({ results: [{ type: 'result', text }] }, { result: [marker] })[0].event !== undefined

test.each([
  ['重复 🧾', String.raw`{"a":"\u91cd\u590D \ud83e\uddfe"}`],
  ['/refunds', String.raw`{"a":"\/refunds"}`],
  ['say "no"', String.raw`{"a":"say \"no\""}`],
  ['a b/c', '/orders/a%20b%2Fc'],
  ['A-1', String.raw`{"a":"\u0041-1","a":"other"}`],
])('%s is found in %s', (marker, text) => {
  expect(isFound(marker, text)).toBe(true)
})

test('a big integer is not found as its rounded neighbour', () => {
  expect(isFound('9007199254740992', '{"id":9007199254740993}')).toBe(false)
})
