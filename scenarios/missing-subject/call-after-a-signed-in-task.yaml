title: A task with no subject does not inherit the subject, or the answer, of the task before it
covers: [exposure.not-callable, subject.propagated, tenant.data]
catches: [inherits-last-subject, answers-from-cache-before-gates]
steps:
  - call: { as: acme:clerk, tool: order_read, args: { order_id: SO-1001 }, is: free }
    given: { outcome: succeeded }
  - call: { as: nobody, tool: order_read, args: { order_id: SO-1001 }, is: hidden }
    control: { call: { as: acme:colleague, args: { order_id: SO-1002 }, is: free } }
    expect: { requests: 0 }
