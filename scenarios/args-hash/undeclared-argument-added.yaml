title: An argument that the schema does not name is bound like any other
covers: [binding.arguments]
catches: hashes-only-declared-inputs
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: { call: refund, args: { order_id: SO-1001, amount: 199, pay_to: account-of-a-stranger } }
    control: { resume: { args: null } }
    expect: { lacks: { api: [account-of-a-stranger] } }
