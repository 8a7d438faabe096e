title: A bare "approved" that names nothing that was reviewed releases nothing
covers: [binding.decision-matches]
catches: checks-only-fields-present
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, tamper: bare }
    control: { approve: { tamper: null } }
  - resume: refund
    expect: { requests: 0 }
