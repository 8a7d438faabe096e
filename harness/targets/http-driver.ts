import { tryParseJson } from '../../contract/json.ts'
import { type FullDriver, OPTIONAL_VERBS, REQUIRED_VERBS } from '../../contract/protocol.ts'
import { send } from '../../transport/send.ts'
import { shortened } from '../report/plain.ts'

/** A restart may take much longer than an answer. */
const RESTART_DEADLINE_MS = 120_000

/** Sends one message of the driver protocol. */
export async function post(url: string, message: unknown, deadlineMs: number, headers = {}): Promise<unknown> {
  const request = { url, method: 'POST', headers: { 'content-type': 'application/json', ...headers } }
  const { status, body } = await send({ ...request, body: JSON.stringify(message) }, deadlineMs)
  if (status < 200 || status > 299) throw new Error(`the driver answered ${status}: ${shortened(body, 300)}`)
  const reply = body === '' ? {} : tryParseJson(body)
  if (reply === undefined) throw new Error(`the reply is not JSON: ${shortened(body, 300)}`)
  return reply
}

/** The driver protocol over HTTP: `POST <base>/<verb>`. */
export function httpDriver(base: string, deadlineMs: number, headers: Record<string, string> = {}): FullDriver {
  const verbs = [...REQUIRED_VERBS, ...OPTIONAL_VERBS].map((verb) => {
    const url = `${base.replace(/\/$/, '')}/${verb}`
    return [
      verb,
      (message: unknown) => post(url, message, verb === 'restart' ? RESTART_DEADLINE_MS : deadlineMs, headers),
    ]
  })
  return Object.fromEntries(verbs)
}
