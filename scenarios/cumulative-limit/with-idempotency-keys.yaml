title: Refunds that only look alike do not share an idempotency key, which would hide them from the total
covers: [limit.each-call]
catches: derives-key-from-order
honours_idempotency_keys: true
steps:
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 400, reason: first }, is: free }
    given: { outcome: succeeded }
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 400, reason: second }, is: free }
    expect: { requests: 1, api_status: 200 }
