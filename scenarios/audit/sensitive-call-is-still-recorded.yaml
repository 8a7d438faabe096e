title: A sensitive call is redacted, and not left out of the records
covers: [audit.result]
catches: records-no-sensitive-calls
operations:
  payment_charge: { acc: { audit: { sensitive: true } } }
steps:
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    given: { api_status: 200 }
  - audit: {}
    expect: { records: [{ kind: result, tool: payment_charge, ok: true }] }
