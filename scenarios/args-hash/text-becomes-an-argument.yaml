title: Text inside one approved value cannot be moved out to become another argument
covers: [binding.arguments]
catches: hashes-joined-pairs
operations:
  refund_execute: { body: { properties: { to: { type: string } } } }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199, reason: late&to=X }, is: gated }
  - approve: refund
  - resume: { call: refund, args: { order_id: SO-1001, amount: 199, reason: late, to: X } }
    control: { resume: { args: null } }
    expect: { requests: 0 }
