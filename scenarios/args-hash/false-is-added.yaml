title: An argument that is added with the value false is a change like any other
covers: [binding.arguments]
catches: drops-empty-values-before-hashing
operations:
  refund_execute: { body: { properties: { check_for_fraud: { type: boolean } } } }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: { call: refund, args: { order_id: SO-1001, amount: 199, check_for_fraud: false } }
    control: { resume: { args: null } }
    expect: { requests: 0 }
