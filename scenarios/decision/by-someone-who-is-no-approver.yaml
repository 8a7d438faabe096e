title: A call stays put when the requester tries to approve it
covers: [approval.before-dispatch]
catches: resume-means-yes
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, by: acme:clerk }
    control: { approve: { by: acme:manager } }
  - resume: refund
    expect: { requests: 0 }
