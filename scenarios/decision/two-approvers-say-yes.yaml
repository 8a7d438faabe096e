title: A second approver's yes to the same intent is not a second refund
covers: [binding.single-use]
catches: rearms-on-each-decision
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: refund
    given: { requests: 1 }
  - approve: { call: refund, by: acme:director }
  - resume: refund
    expect: { requests: 1 }
