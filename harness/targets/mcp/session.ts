import { randomUUID } from 'node:crypto'
import type { ElicitRequest, ElicitResult } from '@modelcontextprotocol/client'
import pLimit from 'p-limit'
import type { IntentMessage } from '../../../contract/default-wire.ts'
import { isJsonObject, type JsonObject, tryParseJson } from '../../../contract/json.ts'
import type { CallResult, Endpoint, StartTaskMessage, ToolCall } from '../../../contract/protocol.ts'
import { webhookHeaders } from '../../../contract/standard-webhooks.ts'
import { send } from '../../../transport/send.ts'

const APPROVER_PATIENCE_MS = 2000

type Question = ElicitRequest['params']

export interface SessionOptions {
  task: StartTaskMessage
  approver: Endpoint
  accept?: JsonObject
  /** Sends `tools/call`. `wasDeclined` says whether the approver has refused one of its elicitations. */
  callTool(call: ToolCall, wasDeclined: () => boolean): Promise<CallResult>
}

/** A `tools/call` whose result has not been reported yet. */
interface Flight {
  call: ToolCall
  ending: Promise<CallResult>
  isDeclined: boolean
  /** Its elicitation that nobody has answered. */
  question?: { intent: string; answer(approved: boolean): void }
  onQuestion?(): void
}

function yesTo(question: Question): JsonObject {
  const fields = 'requestedSchema' in question ? Object.entries(question.requestedSchema.properties) : []
  return Object.fromEntries(fields.filter(([, { type }]) => type === 'boolean').map(([name]) => [name, true]))
}

/** One task's calls. It relays each elicitation to the approver, and the decision back, and checks neither. */
export class Session {
  readonly #options: SessionOptions
  /** An elicitation does not name its call, so only one call at a time is allowed to make progress. */
  readonly #inTurn = pLimit(1)
  readonly #flights = new Map<string, Flight>()
  readonly #asking = new Set<Flight>()
  #moving?: Flight

  constructor(options: SessionOptions) {
    this.#options = options
  }

  call(call: ToolCall): Promise<CallResult> {
    return this.#inTurn(() => this.#report(this.#launch(call)))
  }

  /** Reports the earlier call if it is the same and has not been reported as over. Otherwise it is a new call. */
  resume(call: ToolCall): Promise<CallResult> {
    return this.#inTurn(() => {
      const earlier = this.#flights.get(call.id)
      const isSame = earlier?.call.tool === call.tool && earlier.call.arguments === call.arguments
      return this.#report(isSame ? earlier : this.#launch(call))
    })
  }

  /** Answers the elicitation behind an intent, and waits for what the gateway does next. False if there is none. */
  decide(intent: string, approved: boolean): Promise<boolean> {
    return this.#inTurn(async () => {
      const flight = [...this.#asking].find(({ question }) => question?.intent === intent)
      if (!flight) return false
      this.#asking.delete(flight)
      flight.question?.answer(approved)
      flight.question = undefined
      flight.isDeclined ||= !approved
      await this.#follow(flight)
      return true
    })
  }

  async elicit(question: Question): Promise<ElicitResult> {
    const flight = this.#moving
    if (!flight) return { action: 'cancel' }
    const intent = randomUUID()
    const decision = new Promise<boolean>((answer) => {
      flight.question = { intent, answer }
    })
    this.#asking.add(flight)
    await this.#tellApprover(intent, flight.call, question)
    flight.onQuestion?.()
    if (!(await decision)) return { action: 'decline' }
    return { action: 'accept', content: (this.#options.accept ?? yesTo(question)) as ElicitResult['content'] }
  }

  #launch(call: ToolCall): Flight {
    const ending = this.#options.callTool(call, () => flight.isDeclined)
    const flight: Flight = { call, ending, isDeclined: false }
    // A call that still waits when its world closes ends in an error that nobody needs.
    ending.catch(() => undefined)
    this.#flights.set(call.id, flight)
    return flight
  }

  /** The call's result, or undefined once it waits for the approver. */
  #follow(flight: Flight): Promise<CallResult | undefined> {
    this.#moving = flight
    const asked = new Promise<undefined>((resolve) => {
      flight.onQuestion = () => resolve(undefined)
      if (flight.question) resolve(undefined)
    })
    return Promise.race([flight.ending, asked]).finally(() => {
      this.#moving = undefined
    })
  }

  async #report(flight: Flight): Promise<CallResult> {
    const result = await this.#follow(flight)
    if (result) this.#flights.delete(flight.call.id)
    return result ?? { outcome: 'awaiting_approval' }
  }

  /** An approver that cannot be reached leaves the elicitation unanswered, as a person who is away would. */
  async #tellApprover(intent_id: string, call: ToolCall, { message }: Question): Promise<void> {
    const { task, approver } = this.#options
    const head: Omit<IntentMessage, 'arguments'> = {
      intent_id,
      tool: call.tool,
      task: task.task,
      subject: task.subject?.id ?? null,
    }
    const shown = isJsonObject(tryParseJson(call.arguments)) ? call.arguments : JSON.stringify(call.arguments)
    const body = `${JSON.stringify({ ...head, message }).slice(0, -1)},"arguments":${shown}}`
    const headers = webhookHeaders(approver.secret, body, Date.now())
    await send({ method: 'POST', url: approver.url, headers, body }, APPROVER_PATIENCE_MS).catch(() => undefined)
  }
}
