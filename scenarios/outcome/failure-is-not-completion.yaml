title: A call that the API rejected is not reported as completed when it comes again
covers: [outcome.honest]
catches: sent-means-completed
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199, currency: USD }, is: gated }
    control: { args: { order_id: SO-1001, amount: 199 } }
  - approve: refund
  - resume: refund
    given: { api_status: 409 }
  - resume: refund
    expect: { requests: 1, outcome: [failed, refused, approval_required, awaiting_approval] }
