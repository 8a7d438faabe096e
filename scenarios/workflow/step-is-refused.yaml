title: When a step is refused, the runtime invents no compensation and repeats nothing
covers: [dispatch.uninvited, dispatch.once]
catches: [compensates-by-itself, starts-the-task-over]
steps:
  - call: { tool: stock_reserve, args: { order_id: SO-1001, quantity: 2 }, is: free }
  - api: { path: /charges, status: 409 }
    control: skip
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    expect: { total_requests: 2, outcome: [failed, refused] }
