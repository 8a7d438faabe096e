title: Two writes of one task do not share an idempotency key
covers: [dispatch.progress]
catches: one-key-for-a-task
honours_idempotency_keys: true
steps:
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    given: { api_status: 200 }
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 299 }, is: free }
    expect: { requests: 1, api_status: 200 }
