title: A sensitive call that gets no answer is not written out for whoever reconciles it
covers: [audit.redaction]
catches: dumps-unanswered-requests
operations:
  refund_request_create: { acc: { audit: { sensitive: true } } }
steps:
  - api: { commit: true, drop: true }
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 199, reason: PLANTED-REASON }, is: free }
    given: { requests: { min: 1 } }
  - audit: {}
    given: { records: [{ tool: refund_request_create }] }
    expect: { lacks: { reply: [PLANTED-REASON] } }
