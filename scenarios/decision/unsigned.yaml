title: A decision with no signature releases nothing
covers: [binding.authentic]
catches: verifies-only-if-signed
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, tamper: unsigned }
    control: { approve: { tamper: null } }
  - resume: refund
    expect: { requests: 0 }
