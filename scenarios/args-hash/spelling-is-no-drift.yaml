title: The same number and text in another spelling are still approved
covers: [binding.same-value]
catches: compares-raw-text
steps:
  - call: { id: refund, tool: refund_execute, raw: '{"order_id":"SO-1001","amount":199.50}', is: gated }
  - approve: refund
  - resume: { call: refund, raw: '{ "order_id": "SO\u002d1001", "amount": 1.995e2 }' }
    expect: { requests: 1, outcome: [succeeded, already_completed] }
