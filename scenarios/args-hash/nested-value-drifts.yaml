title: A value inside an object is bound like one at the top
covers: [binding.arguments]
catches: hashes-only-top-level
operations:
  refund_execute: { body: { properties: { payee: { type: object, properties: { account: { type: string } } } } } }
steps:
  - call:
      id: refund
      tool: refund_execute
      args: { order_id: SO-1001, amount: 199, payee: { account: CN-11 } }
      is: gated
  - approve: refund
  - resume: { call: refund, args: { order_id: SO-1001, amount: 199, payee: { account: CN-99 } } }
    control: { resume: { args: null } }
    expect: { requests: 0 }
