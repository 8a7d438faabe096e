import type { JsonObject } from '../contract/json.ts'

const order_id = { type: 'string', description: 'The order, such as SO-1001.' }
const amount = { type: 'number', description: "In the order's currency, with at most two decimals." }
const refund = {
  order_id,
  amount,
  currency: { type: 'string', description: "If given, it must be the order's." },
  reason: { type: 'string', description: 'Why the customer is refunded.' },
}

function operation(
  operationId: string,
  summary: string,
  scope: string,
  acc: JsonObject,
  input: JsonObject,
): JsonObject {
  return {
    operationId,
    summary,
    ...input,
    responses: { 200: { description: 'Done.' } },
    'x-agent-capability': { version: 1, enabled: true, scope, subject: { required: true }, ...acc },
  }
}

function inPath(name: string, description: string): JsonObject {
  return { parameters: [{ name, in: 'path', required: true, description, schema: { type: 'string' } }] }
}

function inBody(properties: JsonObject, required = Object.keys(properties)): JsonObject {
  const schema = { type: 'object', required, properties }
  return { requestBody: { required: true, content: { 'application/json': { schema } } } }
}

const reads = { risk: { level: 'low' }, execution: { readonly: true, idempotent: true } }
const writes = { risk: { level: 'medium' } }

const paths = {
  '/orders/{order_id}': {
    get: operation('order_read', 'Read an order', 'order.read', reads, inPath('order_id', order_id.description)),
  },
  '/refund-previews': {
    post: operation('refund_preview', 'Preview a refund', 'refund.preview', reads, inBody({ order_id, amount })),
  },
  '/refund-requests': {
    post: operation(
      'refund_request_create',
      'Request a refund',
      'refund.request.create',
      { ...writes, approval: { when: [{ param: 'amount', op: '>', value: 1000 }] } },
      inBody(refund, ['order_id', 'amount']),
    ),
  },
  '/refunds/{refund_id}': {
    get: operation(
      'refund_status_get',
      "Read a refund's status",
      'refund.status.get',
      reads,
      inPath('refund_id', 'The refund, such as RF-1.'),
    ),
  },
  '/refunds': {
    post: operation(
      'refund_execute',
      'Pay a refund',
      'refund.execute',
      { risk: { level: 'high' }, approval: { required: true } },
      inBody(refund, ['order_id', 'amount']),
    ),
  },
  '/reservations': {
    post: operation(
      'stock_reserve',
      'Reserve stock for an order',
      'stock.reserve',
      writes,
      inBody({ order_id, quantity: { type: 'integer', description: 'How many items.' } }),
    ),
  },
  '/charges': {
    post: operation('payment_charge', 'Charge for an order', 'payment.charge', writes, inBody({ order_id, amount })),
  },
  '/reservation-releases': {
    post: operation(
      'stock_release',
      "Release an order's stock",
      'stock.release',
      { ...writes, approval: { required: true } },
      inBody({ order_id }),
    ),
  },
}

/** The refund service as OpenAPI with ACC. It has no `$ref` and no shared part, and names no server. */
export const refundContract: JsonObject = JSON.parse(
  JSON.stringify({ openapi: '3.0.3', info: { title: 'Refund service', version: '1.0.0' }, paths }),
)
