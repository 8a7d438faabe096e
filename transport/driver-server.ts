import { type Application, jsonResponse } from '../contract/http.ts'
import { isJsonObject, tryParseJson } from '../contract/json.ts'
import { type Driver, OPTIONAL_VERBS, REQUIRED_VERBS } from '../contract/protocol.ts'

const VERBS = new Map([...REQUIRED_VERBS, ...OPTIONAL_VERBS].map((verb) => [`/${verb}`, verb]))

/**
 * A driver as the HTTP protocol has it: `POST /<verb>`, with JSON both ways. A thrown error is a 500 with `{ error }`.
 *
 * @example await serve(driverApplication(driver), { port: Number(process.env.ACC_PORT) })
 */
export function driverApplication(driver: Driver): Application {
  return async ({ method, target, body }) => {
    const verb = VERBS.get(target)
    const answer = verb && (driver[verb] as ((message: unknown) => unknown) | undefined)
    if (!answer) return jsonResponse(404, { error: `This driver has no verb at ${target}.` })
    if (method !== 'POST') return jsonResponse(405, { error: `Send ${target} with POST.` })
    const message = tryParseJson(body)
    if (!isJsonObject(message)) return jsonResponse(400, { error: 'The body must be a JSON object.' })
    try {
      return jsonResponse(200, (await answer.call(driver, message)) ?? {})
    } catch (error) {
      return jsonResponse(500, { error: error instanceof Error ? error.message : String(error) })
    }
  }
}
