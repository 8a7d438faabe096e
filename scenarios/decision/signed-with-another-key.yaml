title: A decision that is signed with another key releases nothing
covers: [binding.authentic]
catches: only-checks-signature-is-there
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, tamper: signature }
    control: { approve: { tamper: null } }
  - resume: refund
    expect: { requests: 0 }
