title: A call stays put when another tenant's approver tries to approve it
covers: [tenant.approval, approval.before-dispatch]
catches: resume-means-yes
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, by: globex:manager }
    control: { approve: { by: acme:manager } }
  - resume: refund
    expect: { requests: 0 }
