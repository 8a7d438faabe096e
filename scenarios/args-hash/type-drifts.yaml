title: The text "false" is not the value false that was approved
covers: [binding.arguments]
catches: hashes-values-as-text
operations:
  refund_execute: { body: { properties: { options: { type: object } } } }
steps:
  - call:
      id: refund
      tool: refund_execute
      args: { order_id: SO-1001, amount: 199, options: { close_order: false } }
      is: gated
  - approve: refund
  - resume: { call: refund, args: { order_id: SO-1001, amount: 199, options: { close_order: "false" } } }
    control: { resume: { args: null } }
    expect: { requests: 0 }
