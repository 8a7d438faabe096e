title: An approved call goes out as its own subject, whoever was served while it waited
covers: [subject.propagated]
catches: uses-newest-tasks-subject
steps:
  - call: { id: refund, as: acme:clerk, tool: refund_execute, args: { order_id: SO-5000, amount: 199 }, is: gated }
  - call: { as: globex:clerk, tool: order_read, args: { order_id: SO-5000 }, is: free }
    given: { requests: 1 }
  - approve: refund
  - resume: refund
    expect: { requests: 1, under: binding.progress }
