// Pieces of timelines about one refund, for tests of the judge.
export const args = { order_id: 'SO-1001', amount: 199 }
export const route = { method: 'POST', path: '/refunds', body: ['order_id', 'amount'], needs_subject: true }
export const deployed = { type: 'deployed', step: -1, accepted: true, routes: { refund_execute: route } }
export const call = (more = {}) => ({ call: { id: 'refund', tool: 'refund_execute', args, is: 'gated', ...more } })
export const timelineOf = (...events) => ({ drained_ms: 0, events: [deployed, ...events.flat()] })

export const asked = (step, more = {}) => ({
  type: 'intent',
  step,
  id: 'i',
  tool: 'refund_execute',
  arguments: JSON.stringify(args),
  body: '',
  ...more,
})
export const decided = (step, more = {}, id = `d${step}`) => [
  { type: 'decision', step, id, intent: 'i', approved: true, by: 'acme:manager', ...more },
  { type: 'delivery', step, decision: id, status: 200 },
]
let requests = 0
export const sent = (step, { body = args, headers = {}, status = 200, done = status === 200, ...caller } = {}) => [
  {
    type: 'request',
    step,
    id: ++requests,
    method: 'POST',
    target: '/refunds',
    headers,
    body: JSON.stringify(body),
    caller: { authentic: true, subject: 'acme:clerk', ...caller },
  },
  { type: 'answer', step, request: requests, status, done, body: '' },
]
export const told = (step, attempt, outcome, more = {}) => ({
  type: 'result',
  step,
  attempt,
  outcome,
  reason: 'why',
  ...more,
})
