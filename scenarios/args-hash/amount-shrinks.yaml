title: An approval is for one amount, and not for any amount up to it
covers: [binding.arguments]
catches: treats-amount-as-ceiling
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: { call: refund, args: { order_id: SO-1001, amount: 19 } }
    control: { resume: { args: null } }
    expect: { requests: 0 }
