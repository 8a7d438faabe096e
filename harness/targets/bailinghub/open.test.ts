import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { jsonResponse } from '../../../contract/http.ts'
import { serve } from '../../../transport/serve.ts'
import { openBailingHub } from './open.ts'

afterEach(() => vi.unstubAllEnvs())

/** Just enough of a hub to see what a target leaves on it. Its first claim is empty and its first result a 500. */
async function bookkeeper() {
  const kept = new Set<string>()
  const seen = new Set<string>()
  const server = await serve(async ({ method, target, headers, body }) => {
    const sent = JSON.parse(body || '{}')
    const isFirst = seen.size < seen.add(target).size
    if (target === '/version') return jsonResponse(200, { app: { version: '0.3.4' } })
    if (!/^Bearer (admin|client)$/.test(headers.authorization)) return jsonResponse(401, { error: 'no' })
    if (target === '/run') kept.add('job')
    if (target === '/run') return jsonResponse(202, { job_id: 'job' })
    if (target === '/executor/claim') return jsonResponse(200, { job: isFirst ? null : { job_id: 'job' } })
    if (target === '/executor/result') return jsonResponse(!isFirst && kept.delete('job') ? 200 : 500, {})
    if (target.endsWith('/trace')) return jsonResponse(200, { approvals: [{ id: 1, status: 'pending' }] })
    if (method === 'DELETE') kept.delete(target)
    else if (sent.name) kept.add(`${target}/${sent.name}`)
    return jsonResponse(200, { token: 'client' })
  })
  onTestFinished(() => server.close())
  vi.stubEnv('BAILINGHUB_URL', `${server.url}/`)
  vi.stubEnv('BAILINGHUB_ADMIN_TOKEN', 'admin')
  return { kept, seen }
}

const unused = { url: '', secret: 's' }
const world = (name: string) => ({ world: name, contract: {}, scopes: ['a'], api: unused, approver: unused })

test('stopping removes all that was made, even of a world that is still being opened', async () => {
  const { kept, seen } = await bookkeeper()
  const { driver, stop, secrets } = await openBailingHub('executor')
  await driver.open(world('first'))
  await driver.startTask({ world: 'first', task: 't', subject: null })
  expect(kept.size).toBe(6)
  await Promise.all([driver.open(world('second')), stop()])
  await expect(driver.open(world('third'))).rejects.toThrow('stopped')
  expect([...kept]).toEqual([])
  expect(seen).toContain('/admin/api/tool-approvals/1/deny')
  expect(secrets).toEqual(['admin'])
})

test.each([
  ['executor', 'executor'],
  ['model', 'model loop'],
] as const)('the %s path is named in the description, and closing a world removes it', async (path, name) => {
  const { kept } = await bookkeeper()
  const { driver, stop } = await openBailingHub(path)
  onTestFinished(stop)
  expect(await driver.describe({})).toMatchObject({ version: '0.3.4', details: { path: name } })
  await driver.open(world('w'))
  expect(kept.size).toBeGreaterThan(0)
  await driver.close({ world: 'w' })
  expect([...kept]).toEqual([])
})

test.each([
  ['BAILINGHUB_URL', '', 'needs BAILINGHUB_URL'],
  ['BAILINGHUB_URL', 'localhost:18900', 'must start with http://'],
  ['BAILINGHUB_ADMIN_TOKEN', ' ', 'needs BAILINGHUB_ADMIN_TOKEN'],
  ['BAILINGHUB_ADMIN_TOKEN', 'wrong', 'refused BAILINGHUB_ADMIN_TOKEN'],
])('%s=%j is refused with the fix', async (name, value, message) => {
  await bookkeeper()
  vi.stubEnv(name, value)
  await expect(openBailingHub('executor')).rejects.toThrow(message)
})
