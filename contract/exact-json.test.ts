import fc from 'fast-check'
import { expect, test } from 'vitest'
import { exactNumber, hasRepeatedKey, readExactJson, sourceAt } from './exact-json.ts'

test('one value has one spelling', () => {
  expect(['199', '199.00', '1.99e2', '19900E-2'].map(exactNumber)).toEqual(Array(4).fill('199e0'))
  expect(['0', '-0', '0.0e9'].map(exactNumber)).toEqual(['0', '0', '0'])
})

test('neighbours that a double cannot tell apart stay apart', () => {
  expect(exactNumber('9007199254740993')).not.toBe(exactNumber('9007199254740992'))
  expect(exactNumber('1e400')).not.toBe(exactNumber('2e400'))
})

test('the spelling keeps the value', () => {
  const doubles = fc.double({ noNaN: true, noDefaultInfinity: true })
  fc.assert(
    fc.property(doubles, (value) => Number(exactNumber(JSON.stringify(value))) === value),
    { seed: 1 },
  )
})

test('only JSON is read', () => {
  for (const text of ['', '{"a":1,}', '{/* */}', 'NaN', "{'a':1}"]) expect(readExactJson(text)).toBeUndefined()
})

test('a repeated key shows at any depth and in any spelling', () => {
  expect(hasRepeatedKey(readExactJson('{"a":[{"b":1,"\\u0062":2}]}'))).toBe(true)
  expect(hasRepeatedKey(readExactJson('{"a":{"a":1}}'))).toBe(false)
})

test('a member is given as it was written', () => {
  expect(sourceAt('{"args": {"n": 9007199254740993.0}}', ['args'])).toBe('{"n": 9007199254740993.0}')
})
