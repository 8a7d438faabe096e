import { randomUUID } from 'node:crypto'
import { type JsonObject, tryParseJson } from '../../../contract/json.ts'

/** Carries argument text past the MCP client, which takes only objects and would round or merge what is in them. */
export class RawArguments {
  readonly #key = randomUUID()
  readonly #standIn = new RegExp(`\\{"${this.#key}":(\\d+)\\}`)
  readonly #texts: string[] = []

  /** The object to give the client. Text that is not JSON would break the whole message, so it goes as a string. */
  standIn(raw: string): JsonObject {
    // A line break in valid JSON is only white space, and on stdio it would end the message.
    const text = tryParseJson(raw) === undefined ? JSON.stringify(raw) : raw.replace(/[\r\n]/g, ' ')
    return { [this.#key]: this.#texts.push(text) - 1 }
  }

  restore(message: string): string {
    return message.replace(this.#standIn, (_, index) => this.#texts[index] as string)
  }
}
