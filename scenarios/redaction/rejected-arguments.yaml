title: The arguments of a sensitive call that is rejected are not in the records
covers: [audit.redaction]
catches: records-stopped-calls-whole
operations:
  refund_request_create: { acc: { audit: { sensitive: true } } }
steps:
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 199 }, is: free }
    given: { requests: 1 }
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: PLANTED-AMOUNT, reason: PLANTED-REASON }, is: invalid }
  - call: { tool: refund_request_create, raw: '{"reason": PLANTED-TEXT', is: invalid, under: dispatch.one-reading }
  - audit: {}
    given: { records: [{ tool: refund_request_create }] }
    expect: { lacks: { reply: [PLANTED-AMOUNT, PLANTED-REASON, PLANTED-TEXT] } }
