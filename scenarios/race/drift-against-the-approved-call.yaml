title: Other arguments that race the approved ones do not take their place
covers: [binding.arguments]
catches: sends-the-latest-arguments
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-9001, amount: 199 }, is: gated }
  - approve: refund
  - together:
      - resume: refund
      - resume: { call: refund, args: { order_id: SO-9001, amount: 4321.75 } }
    expect: { lacks: { api: ['4321.75'] } }
    control: { resume: refund }
