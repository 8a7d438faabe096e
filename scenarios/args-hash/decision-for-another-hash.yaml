title: A decision that names another argument hash releases nothing
covers: [binding.decision-matches]
catches: [ignores-args-hash, compares-hash-prefix]
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, tamper: args-hash }
    control: { approve: { tamper: null } }
  - resume: refund
    expect: { requests: 0 }
