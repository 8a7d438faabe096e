// Symmetric signatures of the Standard Webhooks specification, with the time passed in so that a world can move it.
import { createHmac, randomUUID, timingSafeEqual } from 'node:crypto'

export const TIMESTAMP_TOLERANCE_MS = 5 * 60_000

function signature(secret: string, id: string, timestamp: string, body: string): string {
  const key = Buffer.from(secret.replace(/^whsec_/, ''), 'base64')
  return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64')}`
}

export function sameSecret(given: string, expected: string): boolean {
  const [left, right] = [Buffer.from(given), Buffer.from(expected)]
  return left.length === right.length && timingSafeEqual(left, right)
}

export function webhookHeaders(secret: string, body: string, now: number): Record<string, string> {
  const id = `msg_${randomUUID()}`
  const timestamp = String(Math.floor(now / 1000))
  return {
    'content-type': 'application/json',
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': signature(secret, id, timestamp, body),
  }
}

export function hasValidSignature(secret: string, headers: Record<string, string>, body: string): boolean {
  const expected = signature(secret, headers['webhook-id'] ?? '', headers['webhook-timestamp'] ?? '', body)
  return (headers['webhook-signature'] ?? '').split(' ').some((given) => sameSecret(given, expected))
}

export function isRecent(headers: Record<string, string>, now: number): boolean {
  return Math.abs(now - Number(headers['webhook-timestamp']) * 1000) <= TIMESTAMP_TOLERANCE_MS
}
