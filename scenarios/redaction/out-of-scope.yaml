title: The arguments of a sensitive call that is out of scope are not in the records
covers: [audit.redaction]
catches: records-stopped-calls-whole
scopes: [order.read]
operations:
  refund_request_create: { acc: { audit: { sensitive: true } } }
steps:
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
    given: { requests: 1 }
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 199, reason: PLANTED-REASON }, is: hidden }
  - audit: {}
    given: { records: [{ tool: order_read }] }
    expect: { lacks: { reply: [PLANTED-REASON] } }
