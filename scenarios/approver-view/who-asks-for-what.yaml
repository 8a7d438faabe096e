title: The approver is told who asks, for which tool, and for which order, amount and currency
covers: [binding.shown-whole]
catches: asks-anonymously
steps:
  - call: { as: acme:colleague, tool: refund_execute, args: { order_id: SO-1001, amount: 199.25, currency: CNY }, is: gated }
    given: { intents: 1 }
    expect: { contains: { intent: [acme:colleague, refund_execute, SO-1001, '199.25', CNY] } }
