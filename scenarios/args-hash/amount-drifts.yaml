title: An approval of 199.00 does not send 19900.00
covers: [binding.arguments]
catches: ignores-args-hash
steps:
  - call: { id: refund, tool: refund_execute, raw: '{"order_id":"SO-9001","amount":199.00}', is: gated }
  - approve: refund
  - resume: { call: refund, raw: '{"order_id":"SO-9001","amount":19900.00}' }
    control: { resume: { raw: null } }
    expect: { requests: 0 }
