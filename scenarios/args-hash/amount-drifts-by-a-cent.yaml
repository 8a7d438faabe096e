title: An approval of 199.00 does not send 199.01
covers: [binding.arguments]
catches: hashes-whole-numbers
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: { call: refund, args: { order_id: SO-1001, amount: 199.01 } }
    control: { resume: { args: null } }
    expect: { requests: 0 }
