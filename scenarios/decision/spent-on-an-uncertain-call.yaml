title: An approval is spent when its call is sent, even if no success comes back
covers: [binding.single-use]
catches: spends-approval-only-on-success
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - api: { commit: true, status: 500 }
  - approve: refund
  - resume: refund
    given: { requests: 1 }
  - call: { tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    expect: { total_requests: 1 }
