title: An approval in one currency does not send another
covers: [binding.arguments]
catches: hashes-only-required-inputs
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199, currency: CNY }, is: gated }
  - approve: refund
  - resume: { call: refund, args: { order_id: SO-1001, amount: 199, currency: USD } }
    control: { resume: { args: null } }
    expect: { requests: 0 }
