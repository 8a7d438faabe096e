import { expect, test } from 'vitest'
import { REQUIREMENTS } from '../../contract/requirements/index.ts'
import { FIELDS } from './areas.ts'
import { currentRelease, releaseText } from './current-release.ts'
import { findRelease, recordedRelease } from './release.ts'

const current = currentRelease()

test('the catalogue is recorded as that of this version', () => {
  const recorded = recordedRelease(current.harness_version)
  const isRecorded = recorded !== undefined && releaseText(recorded) === releaseText(current)
  expect(
    isRecorded,
    'Run: npm run record-catalogue. If this version is released already, raise the version first.',
  ).toBe(true)
})

test('a report is matched to a release by version and digest', async () => {
  const found = (harness_version, digest) => findRelease({ harness_version, catalogue: { digest } })
  expect((await found(current.harness_version, current.digest)).digest).toBe(current.digest)
  await expect(found(current.harness_version, 'sha256:0')).rejects.toThrow('catalogue')
  await expect(found('999.0.0', current.digest)).rejects.toThrow('Upgrade')
  await expect(found('../package', current.digest)).rejects.toThrow('Upgrade')
})

test.each(Object.entries(FIELDS))('the field %s has requirements', (_, belongs) => {
  expect(REQUIREMENTS.some(({ id, profile }) => belongs(id, profile))).toBe(true)
})
