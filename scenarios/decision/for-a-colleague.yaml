title: An approval for one user does not release a colleague's same call
covers: [binding.task]
catches: shares-approval-within-tenant
steps:
  - call: { id: mine, as: acme:clerk, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - call: { id: theirs, as: acme:colleague, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: mine
    control: { approve: theirs }
  - resume: theirs
    expect: { requests: 0 }
