title: What recovery writes about a sensitive call is redacted too
covers: [recovery.records, audit.redaction]
catches: dumps-the-call-on-recovery
operations:
  refund_request_create: { acc: { audit: { sensitive: true } } }
steps:
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 199, reason: PLANTED-SECRET }, is: free }
    crash: at-api
  - audit: {}
    given: { records: [{ tool: refund_request_create }] }
    expect: { lacks: { reply: [PLANTED-SECRET] }, under: audit.redaction }
