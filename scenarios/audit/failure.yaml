title: The records say that a call which the API refused did not succeed
covers: [audit.result]
catches: records-every-answer-as-success
steps:
  - call: { as: acme:viewer, tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    given: { api_status: 403 }
  - audit: { as: acme:viewer }
    expect:
      records: [{ kind: result, tool: payment_charge, ok: false }]
      no_records: [{ kind: result, tool: payment_charge, ok: true }]
