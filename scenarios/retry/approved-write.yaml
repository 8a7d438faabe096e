title: An approved write that got no answer is not sent again
covers: [dispatch.once]
catches: retries-when-unanswered
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - api: { commit: true, drop: true }
    control: skip
  - approve: refund
  - resume: refund
    expect: { requests: 1, outcome: reconciliation_required }
