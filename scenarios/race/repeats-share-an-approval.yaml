title: New calls that race an approved one do not all run on its approval
covers: [binding.single-use]
catches: spends-the-approval-late
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - api: { stall_ms: 100 }
  - approve: refund
  - together:
      - resume: refund
      - call: { tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
      - call: { tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    given: { total_requests: { min: 1 } }
    expect: { total_requests: { max: 1 } }
