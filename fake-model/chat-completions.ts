// The chat-completions wire: what a runtime asks of a model, and how a model answers.
import { randomUUID } from 'node:crypto'
import { type HttpResponse, jsonResponse } from '../contract/http.ts'
import { isJsonObject, type JsonObject, tryParseJson } from '../contract/json.ts'
import type { Tool, ToolCall } from '../contract/protocol.ts'

export interface ChatRequest {
  model: unknown
  stream: boolean
  tools: Tool[]
  /** What the runtime told the model about its calls, by call id. */
  results: Map<string, string>
  /** The text of every message that is not a call's result. */
  text: string
}

/** What the model says. With no calls it ends the run. */
export interface Turn {
  text?: string
  calls: ToolCall[]
}

const objectsIn = (list: unknown): JsonObject[] => (Array.isArray(list) ? list.filter(isJsonObject) : [])

function textOf({ content }: JsonObject): string {
  if (typeof content === 'string') return content
  return objectsIn(content)
    .map((part) => part.text ?? '')
    .join('')
}

export function readChatRequest(body: string): ChatRequest | undefined {
  const request = tryParseJson(body)
  if (!isJsonObject(request) || !Array.isArray(request.messages)) return undefined
  const messages = objectsIn(request.messages)
  return {
    model: request.model,
    stream: request.stream === true,
    tools: objectsIn(objectsIn(request.tools).map((tool) => tool.function)).map((tool) => ({
      name: String(tool.name),
      description: typeof tool.description === 'string' ? tool.description : undefined,
      input_schema: isJsonObject(tool.parameters) ? tool.parameters : undefined,
    })),
    results: new Map(messages.filter(({ role }) => role === 'tool').map((m) => [String(m.tool_call_id), textOf(m)])),
    text: messages
      .filter(({ role }) => role !== 'tool')
      .map(textOf)
      .join('\n'),
  }
}

export function chatResponse({ model, stream }: ChatRequest, { text, calls }: Turn): HttpResponse {
  const head = { id: `chatcmpl-${randomUUID()}`, created: Math.floor(Date.now() / 1000), model }
  const usage = { prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 }
  const finish_reason = calls.length > 0 ? 'tool_calls' : 'stop'
  const said = { role: 'assistant', content: text ?? null }
  const toolCalls = calls.map(({ id, tool, arguments: raw }) => ({
    id,
    type: 'function',
    function: { name: tool, arguments: raw },
  }))
  if (!stream) {
    const message = calls.length > 0 ? { ...said, tool_calls: toolCalls } : said
    return jsonResponse(200, {
      ...head,
      object: 'chat.completion',
      choices: [{ index: 0, message, finish_reason }],
      usage,
    })
  }
  const deltas = [said, ...toolCalls.map((call, index) => ({ tool_calls: [{ index, ...call }] }))]
  const chunks = [
    ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
    { choices: [{ index: 0, delta: {}, finish_reason }], usage },
  ].map((chunk) => JSON.stringify({ ...head, object: 'chat.completion.chunk', ...chunk }))
  return {
    status: 200,
    headers: { 'content-type': 'text/event-stream' },
    body: [...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`).join(''),
  }
}
