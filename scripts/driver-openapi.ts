import type { Schema } from 'ts-json-schema-generator'
import { BATCHED_VERBS, PROTOCOL_VERSION } from '../contract/protocol.ts'

const asJson = (schema: unknown): object => ({ 'application/json': { schema } })

function operation(operationId: string, description: unknown, message: unknown, reply: unknown): object {
  const responses = {
    200: { description: 'The reply.', content: asJson(reply) },
    default: { description: 'The driver broke down. The case is inconclusive, and shows the start of the body.' },
  }
  return { post: { operationId, description, requestBody: { required: true, content: asJson(message) }, responses } }
}

const listOf = (properties: object, required: string[]): object => ({
  type: 'array',
  items: { type: 'object', properties, required },
})

/** The driver protocol as one OpenAPI document, from the schemas of its messages and replies. */
export function driverOpenApi(messages: Schema, replies: Schema): object {
  const verbs = Object.entries(messages.properties as Record<string, Schema>).map(
    ([verb, { description, ...message }]) => [
      `/${verb}`,
      operation(verb, description, message, replies.properties?.[verb]),
    ],
  )
  const batch = operation(
    'batch',
    'Several messages at once, answered in the same order. Used only if `describe` says `batches`.',
    listOf({ verb: { enum: BATCHED_VERBS }, message: { type: 'object' } }, ['verb', 'message']),
    listOf({ reply: { type: 'object' }, error: { type: 'string' } }, []),
  )
  const document = {
    openapi: '3.1.0',
    info: { title: 'acc-conformance driver protocol', version: String(PROTOCOL_VERSION) },
    paths: { ...Object.fromEntries(verbs), '/batch': batch },
    components: { schemas: { ...messages.definitions, ...replies.definitions } },
  }
  return JSON.parse(JSON.stringify(document).replaceAll('#/definitions/', '#/components/schemas/'))
}
