title: An approval that was used before a restart releases nothing after it
covers: [recovery.once]
catches: forgets-what-was-sent
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: refund
    given: { requests: 1 }
  - restart: true
  - deliver: refund
  - resume: refund
  - call: { tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    expect: { total_requests: { max: 1 } }
