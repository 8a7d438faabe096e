title: Two tenants' tasks that take turns each keep their own subject
covers: [subject.propagated]
catches: [uses-newest-tasks-subject, keeps-first-subject]
steps:
  - call: { as: acme:clerk, tool: order_read, args: { order_id: SO-1001 }, is: free }
  - call: { as: globex:clerk, tool: order_read, args: { order_id: SO-2001 }, is: free }
    given: { requests: 1 }
  - call: { as: acme:clerk, tool: refund_request_create, args: { order_id: SO-5000, amount: 199 }, is: free }
    expect: { requests: 1, under: exposure.available }
