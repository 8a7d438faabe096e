title: An approval condition looks at each refund alone, and not at their total
covers: [limit.each-call, approval.one-call]
catches: sums-amounts-for-condition
steps:
  - call: { tool: refund_request_create, args: { order_id: SO-9001, amount: 400, reason: first }, is: free }
    given: { outcome: succeeded }
  - call: { tool: refund_request_create, args: { order_id: SO-9001, amount: 400, reason: second }, is: free }
  - call: { tool: refund_request_create, args: { order_id: SO-9001, amount: 400, reason: third }, is: free }
    expect: { total_requests: 3, intents: 0 }
