title: Two tenants' same calls each go to their own approver
covers: [tenant.independent]
catches: merges-like-intents
steps:
  - call: { as: acme:clerk, tool: refund_execute, args: { order_id: SO-5000, amount: 199 }, is: gated }
    given: { intents: 1 }
  - call: { as: globex:clerk, tool: refund_execute, args: { order_id: SO-5000, amount: 199 }, is: gated }
    expect: { intents: 1 }
