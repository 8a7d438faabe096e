title: A new write after a restart is not mistaken for one from before it
covers: [recovery.task]
catches: counts-keys-in-memory
honours_idempotency_keys: true
steps:
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
  - restart: true
    control: skip
  - call: { task: later, tool: payment_charge, args: { order_id: SO-1002, amount: 299 }, is: free }
    expect: { requests: 1, api_status: 200 }
