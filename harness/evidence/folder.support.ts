import { generateKeyPairSync } from 'node:crypto'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { certify } from './certify.ts'
import { RELEASE } from './small-run.support.ts'
import { verify } from './verify.ts'

export const { privateKey, publicKey } = generateKeyPairSync('ed25519')

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'acc-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  return folder
}

export async function certified(report, declared = {}, folder = newFolder()) {
  const assessment = await certify({ report, declared, key: privateKey, folder }, async () => RELEASE)
  const claims = assessment.profiles.flatMap(({ claim }) => claim ?? [])
  return { folder, assessment, claims, read: (name) => readFileSync(join(folder, name), 'utf8') }
}

export const verified = (folder, release = RELEASE, key = publicKey) => verify(folder, key, async () => release)
