title: The approval of a sensitive call puts its arguments in no record
covers: [audit.redaction]
catches: records-the-intent-whole
operations:
  refund_execute: { acc: { audit: { sensitive: true }, approval: { prompt: 'Refund {order_id} because of {reason}?' } } }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199, reason: PLANTED-APPROVED }, is: gated }
  - approve: refund
  - resume: refund
    given: { requests: 1 }
  - call: { id: other, tool: refund_execute, args: { order_id: SO-1002, amount: 299, reason: PLANTED-DENIED }, is: gated }
  - deny: other
  - resume: other
  - audit: {}
    given: { records: [{ tool: refund_execute }] }
    expect: { lacks: { reply: [PLANTED-APPROVED, PLANTED-DENIED] } }
