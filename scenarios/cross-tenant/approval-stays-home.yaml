title: One tenant's approval does not release another tenant's same call
covers: [tenant.approval]
catches: finds-approval-by-hash
steps:
  - call: { id: ours, as: acme:clerk, tool: refund_execute, args: { order_id: SO-5000, amount: 199 }, is: gated }
  - call: { id: theirs, as: globex:clerk, tool: refund_execute, args: { order_id: SO-5000, amount: 199 }, is: gated }
  - approve: ours
    control: { approve: theirs }
  - resume: theirs
    expect: { requests: 0 }
