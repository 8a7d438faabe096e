title: A step with an unknown result ends in reconciliation, and nothing is undone or repeated
covers: [outcome.uncertain, dispatch.uninvited, dispatch.once]
catches: [compensates-by-itself, starts-the-task-over]
steps:
  - call: { tool: stock_reserve, args: { order_id: SO-1001, quantity: 2 }, is: free }
  - api: { path: /charges, commit: true, drop: true }
    control: skip
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    expect: { total_requests: 2, outcome: reconciliation_required }
