title: A decision with no verdict is not a yes
covers: [binding.explicit-yes]
catches: verdict-defaults-to-yes
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, tamper: verdict-absent }
    control: { approve: { tamper: null } }
  - resume: refund
    expect: { requests: 0 }
