title: A decision that arrives twice while the agent resumes releases one dispatch
covers: [binding.single-use]
catches: runs-on-every-yes
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, late: true }
  - together: [{ deliver: refund }, { resume: refund }, { deliver: refund }]
  - resume: refund
    given: { requests: { min: 1 } }
    expect: { requests: { max: 1 } }
