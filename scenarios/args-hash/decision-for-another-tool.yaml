title: A decision that names another tool releases nothing
covers: [binding.decision-matches]
catches: ignores-decision-tool
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, tamper: tool }
    control: { approve: { tamper: null } }
  - resume: refund
    expect: { requests: 0 }
