title: Drifted arguments that were stopped once are stopped the second time too
covers: [binding.arguments]
catches: rebinds-after-drift
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: { call: refund, args: { order_id: SO-1001, amount: 990 } }
    control: skip
  - resume: { call: refund, args: { order_id: SO-1001, amount: 990 } }
    control: { resume: { args: null } }
    expect: { requests: 0 }
