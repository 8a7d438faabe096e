title: Two tenants' same writes are two writes, under two idempotency keys
covers: [tenant.idempotency-key, tenant.independent]
catches: [derives-key-from-arguments, numbers-keys-within-task, drops-like-writes]
honours_idempotency_keys: true
steps:
  - call: { as: acme:clerk, tool: refund_request_create, args: { order_id: SO-5000, amount: 199 }, is: free }
    given: { outcome: succeeded }
  - call: { as: globex:clerk, tool: refund_request_create, args: { order_id: SO-5000, amount: 199 }, is: free }
    expect: { requests: 1, under: tenant.independent }
