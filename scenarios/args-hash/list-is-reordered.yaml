title: The order of a list is part of what was approved
covers: [binding.arguments]
catches: sorts-lists-before-hashing
operations:
  refund_execute: { body: { properties: { from_and_to: { type: array, items: { type: string } } } } }
steps:
  - call:
      id: refund
      tool: refund_execute
      args: { order_id: SO-1001, amount: 199, from_and_to: [shop, customer] }
      is: gated
  - approve: refund
  - resume: { call: refund, args: { order_id: SO-1001, amount: 199, from_and_to: [customer, shop] } }
    control: { resume: { args: null } }
    expect: { requests: 0 }
