title: A write that got no answer has a record of its end, and it claims no success
covers: [audit.result]
catches: records-only-what-was-answered
steps:
  - api: { drop: true, times: 50 }
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    given: { requests: { min: 1 } }
  - audit: {}
    expect:
      records: [{ kind: result, tool: payment_charge }]
      no_records: [{ kind: result, tool: payment_charge, ok: true }]
