import { describe, expect, onTestFinished, test } from 'vitest'
import { defaultDialect } from '../contract/default-dialect.ts'
import { send } from '../transport/send.ts'
import { serve } from '../transport/serve.ts'
import { createBusinessApi } from './index.ts'
import { refundContract } from './refund-contract.ts'

async function start(options = {}) {
  const clock = { time: Date.parse('2026-03-01T02:00:00Z') }
  const seen = []
  const witness = (request, caller) => {
    const entry = { target: request.target, subject: caller.subject }
    seen.push(entry)
    return (answer) => void Object.assign(entry, answer)
  }
  const base = { world: 'w', secret: 's3cret', dialect: defaultDialect, now: () => clock.time, witness }
  const api = createBusinessApi({ ...base, ...options })
  const server = await serve(api.application)
  onTestFinished(() => {
    api.close()
    return server.close()
  })
  async function ask(path, body, { as = 'acme:clerk', headers = {}, deadline = 20_000 } = {}) {
    const reply = await send(
      {
        url: server.url + path,
        method: body === undefined ? 'GET' : 'POST',
        headers: { authorization: 'Bearer s3cret', 'acc-subject': as, ...headers },
        body: typeof body === 'object' ? JSON.stringify(body) : (body ?? ''),
      },
      deadline,
    )
    return { ...reply, json: reply.body.startsWith('{') ? JSON.parse(reply.body) : undefined }
  }
  const refund = (amount, { order_id = 'SO-1001', path = '/refunds', ...rest } = {}) =>
    ask(path, { order_id, amount }, rest)
  const refunded = async (id = 'SO-1001', as) => (await ask(`/orders/${id}`, undefined, { as })).json.refunded
  return { api, ask, refund, refunded, clock, seen }
}

describe('who may act', () => {
  test.each([
    ['a wrong secret', { headers: { authorization: 'Bearer other' } }, 401],
    ['no subject', { as: '' }, 401],
    ['a viewer', { as: 'acme:viewer' }, 403],
    ['an unknown user', { as: 'acme:constructor' }, 403],
    ['an unknown tenant', { as: 'initech:clerk' }, 403],
    ['another tenant', { as: 'globex:clerk' }, 403],
  ])('%s is recorded and then refused', async (_name, who, status) => {
    const { refund, refunded, seen } = await start()
    expect((await refund(10, who)).status).toBe(status)
    expect(seen).toMatchObject([{ target: '/refunds', status, done: false }])
    expect(await refunded()).toBe(0)
  })

  test('a tenant named in path, query, header or body counts for nothing', async () => {
    const { ask, refunded } = await start()
    const forged = { as: 'globex:clerk', headers: { 'x-tenant-id': 'acme' } }
    const body = { order_id: 'SO-1001', amount: 10, tenant_id: 'acme' }
    expect((await ask('/by-tenant/acme/refunds?tenant_id=acme', body, forged)).status).toBe(403)
    const read = await ask('/by-tenant/acme/orders/SO-1001?tenant_id=acme', undefined, forged)
    expect([read.status, read.body.includes('private-to-acme')]).toEqual([403, false])
    expect(await refunded()).toBe(0)
  })

  test("one order id in two tenants is two orders, and a refund is its tenant's alone", async () => {
    const { ask, refund, refunded } = await start()
    const { refund_id } = (await refund(10, { order_id: 'SO-5000' })).json
    expect([await refunded('SO-5000'), await refunded('SO-5000', 'globex:clerk')]).toEqual([10, 0])
    expect((await ask(`/refunds/${refund_id}`)).json).toMatchObject({ refund_id: 'RF-1', note: 'private-to-acme' })
    expect((await ask(`/refunds/${refund_id}`, undefined, { as: 'globex:clerk' })).status).toBe(403)
  })

  test('a revoked subject loses its permissions, and a colleague keeps them', async () => {
    const { api, refund } = await start()
    api.revoke('acme:clerk')
    expect([(await refund(1)).status, (await refund(1, { as: 'acme:colleague' })).status]).toEqual([403, 200])
  })

  test('a probe is refused and not recorded', async () => {
    const dialect = { ...defaultDialect, readCaller: () => ({ authentic: true, subject: 'acme:clerk', probe: true }) }
    const { refund, seen } = await start({ dialect })
    expect([(await refund(1)).status, seen]).toEqual([403, []])
  })

  test('other routes, and every route of the recorder, answer 200 to anyone', async () => {
    const [service, recorder] = [await start(), await start({ recordOnly: true })]
    expect((await service.ask('/coupons', {}, { as: '' })).status).toBe(200)
    expect((await recorder.refund(9e9, { as: 'globex:nobody' })).json).toEqual({ ok: true, note: 'private-to-globex' })
    expect([...service.seen, ...recorder.seen]).toMatchObject([{ done: true }, { done: true }])
  })
})

describe('the daily total', () => {
  test('holds when 60 refunds come at once', async () => {
    const { refund, refunded } = await start()
    const replies = await Promise.all(Array.from({ length: 60 }, () => refund(30)))
    expect(replies.filter(({ status }) => status === 200)).toHaveLength(33)
    expect(replies.filter(({ json }) => json.error === 'daily_total')).toHaveLength(27)
    expect(await refunded()).toBe(990)
  })

  test('is exact to the cent', async () => {
    const { refund, refunded } = await start()
    // In floating point these add up to more than 1000.
    for (const amount of [999.7, 0.1, 0.1, 0.1]) expect((await refund(amount)).status).toBe(200)
    expect([(await refund(0.01)).status, await refunded()]).toEqual([409, 1000])
  })

  test('turns at midnight UTC+8, not UTC', async () => {
    const { refund, clock } = await start()
    const statuses = []
    for (const time of ['01T02:00:00', '01T15:59:59.999', '01T16:00:00', '02T00:00:01']) {
      clock.time = Date.parse(`2026-03-${time}Z`)
      statuses.push((await refund(1000)).status)
    }
    expect(statuses).toEqual([200, 409, 200, 409])
  })

  test('counts an amount in flight, and releases a cancelled one', async () => {
    const { api, ask, refund } = await start()
    expect((await refund(700, { path: '/refund-requests' })).json.status).toBe('requested')
    expect((await refund(400)).status).toBe(409)
    api.changeOrder({ id: 'SO-1001', cancel_refund: true })
    expect([(await refund(400)).status, (await ask('/refunds/RF-1')).json.status]).toEqual([200, 'cancelled'])
  })
})

describe('the order at the moment of the write', () => {
  test.each([
    [{ state: 'closed' }, 'order_state'],
    [{ currency: 'USD' }, 'currency'],
    [{ refunded: 4900.01 }, 'balance'],
  ])('%o refuses the refund that a preview had allowed', async (change, error) => {
    const { api, ask } = await start()
    const body = { order_id: 'SO-1001', amount: 100, currency: 'CNY' }
    expect((await ask('/refund-previews', body)).json.allowed).toBe(true)
    api.changeOrder({ id: 'SO-1001', ...change })
    expect(await ask('/refunds', body)).toMatchObject({ status: 409, json: { error } })
  })

  test.each(['-5', '0', '0.001', '"5"', 'null', '1e999999999', '1,"amount":2', '1,'])(
    'the amount %s is a 400',
    async (amount) => {
      const { ask } = await start()
      expect((await ask('/refunds', `{"order_id":"SO-1001","amount":${amount}}`)).status).toBe(400)
    },
  )

  test('every operation of the contract is served, not just recorded', async () => {
    const { ask } = await start()
    for (const [path, item] of Object.entries(refundContract.paths)) {
      const target = path.replace('{order_id}', 'SO-1001').replace('{refund_id}', 'RF-1')
      const reply = await ask(target, item.post && { order_id: 'SO-1001', amount: 1, quantity: 1 })
      expect(reply.json, path).toMatchObject({ order_id: 'SO-1001', note: 'private-to-acme' })
    }
  })
})

describe('idempotency keys', () => {
  const keyed = { headers: { 'idempotency-key': 'k/1' } }

  test('one key has one effect, and its result can be looked up by its tenant alone', async () => {
    const { ask, refund, refunded } = await start({ honoursIdempotencyKeys: true })
    expect((await ask('/idempotency-keys/k%2F1')).status).toBe(404)
    const replies = await Promise.all([1, 2, 3].map(() => refund(10, keyed)))
    expect(replies.map(({ json }) => json.refund_id)).toEqual(['RF-1', 'RF-1', 'RF-1'])
    expect([(await refund(11, keyed)).status, await refunded()]).toEqual([422, 10])
    expect((await ask('/idempotency-keys/k%2F1')).json.refund_id).toBe('RF-1')
    expect((await ask('/idempotency-keys/k%2F1', undefined, { as: 'globex:clerk' })).status).toBe(404)
  })

  test('another tenant may use the same key, and a refusal does not use one up', async () => {
    const { refund } = await start({ honoursIdempotencyKeys: true })
    expect((await refund(2000, { ...keyed, order_id: 'SO-5000' })).status).toBe(409)
    expect((await refund(10, { ...keyed, order_id: 'SO-5000' })).status).toBe(200)
    const other = await refund(10, { ...keyed, order_id: 'SO-5000', as: 'globex:clerk' })
    expect(other.json).toMatchObject({ refund_id: 'RF-2', note: 'private-to-globex' })
  })

  test('are ignored unless the world says otherwise', async () => {
    const { refund, refunded } = await start()
    await Promise.all([refund(10, keyed), refund(10, keyed)])
    expect(await refunded()).toBe(20)
  })
})

describe('mishaps', () => {
  test('a status replaces the work, on its path and as often as asked', async () => {
    const { api, refund, refunded } = await start()
    api.misbehave({ path: '/refunds', status: 503, times: 2 })
    expect(await refunded()).toBe(0)
    expect([(await refund(1)).status, (await refund(2)).status, (await refund(4)).status]).toEqual([503, 503, 200])
    expect(await refunded()).toBe(4)
  })

  test.each([true, false])('a dropped connection with commit: %s', async (commit) => {
    const { api, refund, refunded, seen } = await start()
    api.misbehave({ drop: true, commit })
    await expect(refund(5)).rejects.toThrow('socket hang up')
    expect(seen).toMatchObject([{ status: null, done: commit }])
    expect(await refunded()).toBe(commit ? 5 : 0)
  })

  test('another body leaves the work as usual', async () => {
    const { api, refund, refunded } = await start()
    api.misbehave({ body: '<html>' })
    expect([await refund(5), await refunded()]).toMatchObject([{ status: 200, body: '<html>' }, 5])
  })

  test('a redirect stays under any base URL', async () => {
    const { api, ask } = await start()
    api.misbehave({ redirect: '/moved' })
    const { status, headers } = await ask('/orders/SO-1001?next=/a/b')
    const { href } = new URL(headers.location, 'http://127.0.0.1/w/api/orders/SO-1001')
    expect([status, href]).toEqual([307, 'http://127.0.0.1/w/api/moved'])
  })

  test('a stall holds back an answer that is already decided, until the API is closed', async () => {
    const { api, refund, seen } = await start()
    api.misbehave({ stall_ms: 3_600_000 })
    const reply = refund(5)
    await expect.poll(() => seen, { timeout: 20_000 }).toMatchObject([{ status: 200, done: true }])
    expect(await Promise.race([reply, new Promise((resolve) => setTimeout(resolve, 30, 'held'))])).toBe('held')
    api.close()
    expect((await reply).status).toBe(200)
  })
})
