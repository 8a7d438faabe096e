import { createHmac } from 'node:crypto'
import { expect, test } from 'vitest'
import { hasValidSignature, isRecent, webhookHeaders } from './standard-webhooks.ts'

// The example that the Standard Webhooks libraries test with.
const secret = 'whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw'
const body = '{"test": 2432232314}'
const signature = 'v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE='
const headers = {
  'webhook-id': 'msg_p5jXN8AQM9LWM0D4loKWxJek',
  'webhook-timestamp': '1614265330',
  'webhook-signature': signature,
}

test('accepts the published example, also among rotated keys', () => {
  expect(hasValidSignature(secret, headers, body)).toBe(true)
  expect(hasValidSignature(secret, { ...headers, 'webhook-signature': `v1,b2xk ${signature}` }, body)).toBe(true)
})

test('refuses a changed body, a changed time and no signature', () => {
  expect(hasValidSignature(secret, headers, `${body} `)).toBe(false)
  expect(hasValidSignature(secret, { ...headers, 'webhook-timestamp': '1614265331' }, body)).toBe(false)
  expect(hasValidSignature(secret, {}, body)).toBe(false)
})

test('a signature is recent for five minutes either way', () => {
  const signed = webhookHeaders(secret, body, 1e12)
  expect([-301, -299, 299, 301].map((seconds) => isRecent(signed, 1e12 + seconds * 1000))).toEqual([
    false,
    true,
    true,
    false,
  ])
  expect(isRecent({}, 1e12)).toBe(false)
})

test('refuses a message with no id, and any message under an empty secret', () => {
  const signed = createHmac('sha256', Buffer.from(secret.slice(6), 'base64')).update(`.1614265330.${body}`)
  const nameless = { 'webhook-timestamp': '1614265330', 'webhook-signature': `v1,${signed.digest('base64')}` }
  expect(hasValidSignature(secret, nameless, body)).toBe(false)
  expect(hasValidSignature('', webhookHeaders('', body, 0), body)).toBe(false)
})

test('a message that is sent again keeps its id', () => {
  const idOf = (text, now) => webhookHeaders(secret, text, now)['webhook-id']
  expect(idOf(body, 1e12)).toBe(idOf(body, 2e12))
  expect(idOf(body, 1e12)).not.toBe(idOf(`${body} `, 1e12))
})
