import { createHash } from 'node:crypto'
import { expect, test } from 'vitest'
import published from '../vectors/argument-hash.json' with { type: 'json' }
import { hashArguments } from './hash.ts'

test.each(published.vectors)('hash vector $name', ({ arguments: text, canonical, sha256 }) => {
  expect(createHash('sha256').update(canonical).digest('hex')).toBe(sha256)
  expect(hashArguments(JSON.parse(text))).toBe(sha256)
})

test.each(['{"reason":"\\ud83d"}', '{"amount":1e999}'])('%s has no hash', (text) => {
  expect(() => hashArguments(JSON.parse(text))).toThrow()
})
