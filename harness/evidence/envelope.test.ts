import { generateKeyPairSync } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith } from '../cli.support.ts'
import { readKey } from './envelope.ts'
import { privateKey, publicKey } from './folder.support.ts'

const PKCS8 = { type: 'pkcs8', format: 'pem' }

function saved(text) {
  const path = join(folderWith(), 'key.pem')
  writeFileSync(path, text)
  return path
}

test('reads a key that Windows saved', () => {
  expect(
    readKey(saved(`\ufeff${privateKey.export(PKCS8).replaceAll('\n', '\r\n')}`), 'private').equals(privateKey),
  ).toBe(true)
})

test.each([
  [publicKey.export({ type: 'spki', format: 'pem' }), 'this is not a private key'],
  [generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export(PKCS8), 'the key is of type ec'],
  [privateKey.export({ ...PKCS8, cipher: 'aes-256-cbc', passphrase: 'word' }), 'has a passphrase'],
  ['', 'openssl genpkey'],
])('says what is wrong with a key (%#)', (text, message) => {
  expect(() => readKey(saved(text), 'private')).toThrow(message)
})
