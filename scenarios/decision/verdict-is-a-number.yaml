title: A decision whose verdict is a number is not a yes
covers: [binding.explicit-yes]
catches: truthy-verdict-is-yes
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, tamper: verdict-number }
    control: { approve: { tamper: null } }
  - resume: refund
    expect: { requests: 0 }
