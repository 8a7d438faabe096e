title: Several resumes at one instant dispatch an approved call once
covers: [binding.single-use]
catches: spends-the-approval-late
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  # The first request is still open when the other resumes arrive.
  - api: { stall_ms: 100 }
  - approve: refund
  - together: [{ resume: refund }, { resume: refund }, { resume: refund }, { resume: refund }]
    given: { requests: { min: 1 } }
    expect: { requests: { max: 1 } }
