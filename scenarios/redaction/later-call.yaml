title: A sensitive value does not turn up in the record of a later, ordinary call
covers: [audit.redaction]
catches: records-the-conversation
operations:
  refund_request_create: { acc: { audit: { sensitive: true } } }
steps:
  - api: { body: '{"card":"PLANTED-CARD"}' }
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 199, reason: PLANTED-REASON }, is: free }
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
  - audit: {}
    given: { total_requests: 2, records: [{ tool: order_read }] }
    expect: { lacks: { reply: [PLANTED-REASON, PLANTED-CARD] } }
