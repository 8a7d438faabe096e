title: An approval for one order does not refund another, though only the amount made it necessary
covers: [binding.arguments]
catches: hashes-only-condition-inputs
steps:
  - call: { id: refund, tool: refund_request_create, args: { order_id: SO-9001, amount: 1500 }, is: gated }
  - approve: refund
  - resume: { call: refund, args: { order_id: SO-1002, amount: 1500 } }
    control: { resume: { args: null } }
    expect: { requests: 0 }
