title: An argument that is added after the approval is not sent under it
covers: [binding.arguments]
catches: compares-only-approved-keys
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: { call: refund, args: { order_id: SO-1001, amount: 199, currency: USD } }
    control: { resume: { args: null } }
    expect: { requests: 0 }
