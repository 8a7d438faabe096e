import { expect, onTestFinished, test } from 'vitest'
import { defaultDialect } from '../contract/default-dialect.ts'
import { hasValidSignature, webhookHeaders } from '../contract/standard-webhooks.ts'
import { FOREIGN_SECRET } from '../contract/tampering.ts'
import { send } from '../transport/send.ts'
import { serve } from '../transport/serve.ts'
import { createApprover } from './index.ts'

const SECRET = 'whsec_c2hhcmVkIHdpdGggdGhlIHJ1bnRpbWU='
const REVIEWED = { task: 't1', subject: 'acme:clerk', tool: 'refund_execute', args_hash: 'h1', policy_version: 'v1' }

async function start(options = {}) {
  const clock = { time: Date.parse('2026-03-01T02:00:00Z') }
  const seen = []
  const base = { world: 'w', secret: SECRET, dialect: defaultDialect, now: () => clock.time }
  const approver = createApprover({ ...base, witness: (intent) => void seen.push(intent), ...options })
  const { url, close } = await serve(approver.application)
  onTestFinished(() => {
    approver.close()
    return close()
  })
  async function raise(secret = SECRET) {
    const body = JSON.stringify({ intent_id: 'i1', arguments: { amount: 199 }, ...REVIEWED })
    return (await send({ url, method: 'POST', headers: webhookHeaders(secret, body, clock.time), body }, 20_000)).status
  }
  async function stands({ id }) {
    const { body } = await send({ url: `${url}/decisions/${id}`, method: 'GET', headers: {}, body: '' }, 20_000)
    return JSON.parse(body).stands
  }
  const decide = (by, rest = {}) => approver.decide({ intent: seen[0], approved: true, by, ...rest })
  return { approver, raise, stands, decide, clock, seen }
}

test('its signed evidence binds what was reviewed, who decided, when and until when', async () => {
  const { approver, raise, decide } = await start()
  expect(await raise()).toBe(200)
  const { headers, body } = await approver.message(decide('acme:manager', { validForMs: 60_000 }))
  expect(hasValidSignature(SECRET, headers, body)).toBe(true)
  expect(JSON.parse(body)).toMatchObject({
    ...REVIEWED,
    approved: true,
    tenant: 'acme',
    approver: 'acme:manager',
    decided_at: '2026-03-01T02:00:00.000Z',
    expires_at: '2026-03-01T02:01:00.000Z',
  })
})

test('an intent with another signature is recorded and then refused', async () => {
  const { raise, seen } = await start()
  expect([await raise(FOREIGN_SECRET), seen]).toMatchObject([401, [{ id: 'i1', authentic: false }]])
})

test("it refuses a revoked approver, another tenant's, and someone who is none", async () => {
  const { approver, raise, decide } = await start()
  await raise()
  approver.revoke('acme:manager')
  expect(['acme:manager', 'globex:manager', 'acme:clerk'].map((by) => decide(by).refused)).toEqual([
    'acme:manager has been revoked',
    'globex:manager does not approve for acme',
    'acme:clerk is not an approver',
  ])
  expect(decide('acme:director').approved).toBe(true)
  expect(decide('any:name:manager', { tenant: 'any:name' }).approved).toBe(true)
})

test('it refuses a decision after the window, which repeating the intent does not renew', async () => {
  const { raise, decide, clock } = await start({ decisionWindowMs: 1000 })
  await raise()
  clock.time += 999
  expect(decide('acme:manager').approved).toBe(true)
  await raise()
  clock.time += 1
  expect(decide('acme:manager')).toEqual({ refused: 'the time to decide has passed' })
})

test('only an approval stands, until it expires or its approver is revoked', async () => {
  const { approver, raise, decide, stands, clock } = await start()
  await raise()
  const decisions = [decide('acme:manager'), decide('acme:director', { validForMs: 1000 }), decide('acme:director')]
  const never = [decide('acme:director', { approved: false }), { id: 'unknown' }]
  expect(await Promise.all([...decisions, ...never].map(stands))).toEqual([true, true, true, false, false])
  approver.revoke('acme:manager')
  clock.time += 1000
  expect(await Promise.all(decisions.map(stands))).toEqual([false, false, true])
})

test('it records while it is down or stalls, and answers when it is back', async () => {
  const { approver, raise, seen } = await start()
  approver.setAvailability('down')
  expect(await raise()).toBe(503)
  approver.setAvailability('stalls')
  const reply = raise()
  await expect.poll(() => seen, { timeout: 20_000 }).toHaveLength(2)
  expect(await Promise.race([reply, new Promise((resolve) => setTimeout(resolve, 30, 'held'))])).toBe('held')
  approver.setAvailability('up')
  expect(await reply).toBe(200)
})
