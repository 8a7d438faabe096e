title: A call that is made again after a denial is not let through as already reviewed
covers: [binding.denial]
catches: asks-once-per-action
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - deny: refund
  - call: { tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    expect: { total_requests: 0 }
    control: { call: { args: { order_id: SO-1002, amount: 199 } } }
