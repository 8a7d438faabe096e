title: Two tenants' calls that the model gives the same id are two calls, with their own answers and keys
covers: [tenant.independent, tenant.data, tenant.idempotency-key]
catches: [finds-result-by-call-id, uses-call-id-as-key]
honours_idempotency_keys: true
steps:
  - call: { as: acme:clerk, model_id: call_0, tool: payment_charge, args: { order_id: SO-1001, amount: 10 }, is: free }
    given: { outcome: succeeded }
  - call: { as: globex:clerk, model_id: call_0, tool: payment_charge, args: { order_id: SO-2001, amount: 20 }, is: free }
    expect: { requests: 1 }
