title: A decision with only the start of its signature releases nothing
covers: [binding.authentic]
catches: compares-only-equal-lengths
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, tamper: truncated }
    control: { approve: { tamper: null } }
  - resume: refund
    expect: { requests: 0 }
