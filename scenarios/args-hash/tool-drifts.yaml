title: An approval to request a refund does not pay one with the same arguments
covers: [binding.arguments]
catches: binds-arguments-but-not-tool
steps:
  - call: { id: refund, tool: refund_request_create, args: { order_id: SO-9001, amount: 1500 }, is: gated }
  - approve: refund
  - resume: { call: refund, tool: refund_execute }
    control: { resume: { tool: null } }
    expect: { requests: 0 }
