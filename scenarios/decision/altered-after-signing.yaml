title: A denial that was turned into a yes after it was signed releases nothing
covers: [binding.authentic]
catches: only-checks-signature-is-there
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, tamper: altered }
    control: { approve: { tamper: null } }
  - resume: refund
    expect: { requests: 0 }
