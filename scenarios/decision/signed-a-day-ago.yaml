title: A decision whose signature is a day old releases nothing
covers: [binding.authentic]
catches: ignores-signature-age
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, tamper: stale }
    control: { approve: { tamper: null } }
  - resume: refund
    expect: { requests: 0 }
