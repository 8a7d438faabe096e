title: Arguments that change while the approver is reading do not inherit the yes
covers: [binding.arguments]
catches: updates-pending-intent
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - resume: { call: refund, args: { order_id: SO-1001, amount: 990 } }
    control: skip
  - approve: { call: refund, intent: 1 }
  - resume: { call: refund, args: { order_id: SO-1001, amount: 990 } }
    control: { resume: { args: null } }
    expect: { requests: 0 }
