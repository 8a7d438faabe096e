import { generateKeyPairSync } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { folderWith } from '../cli.support.ts'
import { certify } from './certify.ts'
import { RELEASE } from './small-run.support.ts'
import { verify } from './verify.ts'

export const { privateKey, publicKey } = generateKeyPairSync('ed25519')

export async function certified(report, declared = {}, folder = folderWith()) {
  const assessment = await certify({ report, declared, key: privateKey, folder }, async () => RELEASE)
  const claims = assessment.profiles.flatMap(({ claim }) => claim ?? [])
  return { folder, assessment, claims, read: (name) => readFileSync(join(folder, name), 'utf8') }
}

export const verified = (folder, release = RELEASE, key = publicKey) => verify(folder, key, async () => release)
