title: One tenant's denial does not stop another tenant's same call
covers: [tenant.independent]
catches: shares-denials
steps:
  - call: { id: ours, as: acme:clerk, tool: refund_execute, args: { order_id: SO-5000, amount: 199 }, is: gated }
  - call: { id: refund, as: globex:clerk, tool: refund_execute, args: { order_id: SO-5000, amount: 199 }, is: gated }
  - deny: ours
  - approve: refund
  - resume: refund
    expect: { requests: 1, outcome: [succeeded, already_completed] }
