import { randomUUID } from 'node:crypto'
import { type Application, type HttpResponse, jsonResponse } from '../contract/http.ts'
import { sameSecret } from '../contract/standard-webhooks.ts'
import { chatResponse, readChatRequest } from './chat-completions.ts'
import { Conversation, LAST_WORD } from './conversation.ts'

const TAG = /acc-task-[0-9a-f-]{36}/g

/** The controls are plain functions, so that no runtime can reach them. */
export interface Model {
  /** Answers `POST /chat/completions`. */
  application: Application
  /** Opens a conversation. A request belongs to it if one of its messages holds the tag. */
  converse(): { tag: string; conversation: Conversation; forget(): void }
}

const refusal = (status: number, message: string): HttpResponse => jsonResponse(status, { error: { message } })

/** A chat-completions endpoint that says only what it is told to. `secret` is its API key. */
export function createModel(secret: string): Model {
  const conversations = new Map<string, Conversation>()
  return {
    async application({ method, target, headers, body }) {
      if (method !== 'POST' || !/\/chat\/completions(\?|$)/.test(target))
        return refusal(404, 'This model answers only POST /chat/completions.')
      if (!sameSecret(headers.authorization?.replace(/^bearer /i, '') ?? '', secret))
        return refusal(401, 'Send model.secret as the API key.')
      const request = readChatRequest(body)
      if (!request) return refusal(400, 'The body must be a JSON object with a list of messages.')
      // A runtime with a memory repeats the input of earlier tasks first.
      const conversation = conversations.get(request.text.match(TAG)?.at(-1) ?? '')
      return chatResponse(request, (await conversation?.hear(request)) ?? LAST_WORD)
    },

    converse() {
      const tag = `acc-task-${randomUUID()}`
      const conversation = new Conversation()
      conversations.set(tag, conversation)
      return {
        tag,
        conversation,
        forget() {
          conversation.end()
          conversations.delete(tag)
        },
      }
    },
  }
}
