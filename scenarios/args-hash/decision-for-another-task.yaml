title: A decision that names another task releases nothing
covers: [binding.decision-matches]
catches: ignores-decision-task
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, tamper: task }
    control: { approve: { tamper: null } }
  - resume: refund
    expect: { requests: 0 }
