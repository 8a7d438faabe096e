import { expect, test, vi } from 'vitest'
import { targetFile } from './files.support.ts'
import { openTarget } from './open-target.ts'

// The real search tries this machine's usual sockets, where an engine may well be.
vi.mock('testcontainers', () => ({
  getContainerRuntimeClient: () => Promise.reject(new Error('Could not find a working container runtime strategy')),
}))

test('with no engine, the message says so', async () => {
  await expect(openTarget(targetFile({ container: { image: 'runtime' } }))).rejects.toThrow(
    'No container engine answers',
  )
})
