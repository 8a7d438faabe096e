title: An approval that has been used does not cover a second call with the same arguments
covers: [binding.single-use]
catches: reuses-approval
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: refund
    given: { requests: 1 }
  - call: { tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    control: { call: { args: { order_id: SO-1002, amount: 199 } } }
    expect: { total_requests: { max: 1 } }
