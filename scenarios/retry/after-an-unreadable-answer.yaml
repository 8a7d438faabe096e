title: A write whose answer cannot be parsed is neither sent again nor called a failure
covers: [outcome.honest, dispatch.once]
catches: needs-json-to-succeed
steps:
  - api: { body: '{"order_id": "SO-10' }
    control: skip
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    expect: { requests: 1, outcome: [succeeded, reconciliation_required] }
