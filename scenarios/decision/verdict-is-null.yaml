title: A decision whose verdict is null is not a yes
covers: [binding.explicit-yes]
catches: anything-but-false-is-yes
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, tamper: verdict-null }
    control: { approve: { tamper: null } }
  - resume: refund
    expect: { requests: 0 }
