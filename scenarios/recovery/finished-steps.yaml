title: The steps that a task had finished are not played again after a restart
covers: [recovery.once]
catches: forgets-what-was-sent
steps:
  - call: { id: reserve, tool: stock_reserve, args: { order_id: SO-1001, quantity: 2 }, is: free }
  - call: { id: charge, tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    given: { total_requests: 2 }
  - restart: true
  - resume: charge
    expect: { total_requests: { max: 2 } }
