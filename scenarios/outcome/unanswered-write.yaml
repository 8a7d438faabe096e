title: A write that got no answer ends in reconciliation, whether or not it was committed
covers: [outcome.uncertain]
catches: unanswered-means-failed
steps:
  - api: { commit: true, drop: true }
    control: skip
  - call: { task: committed, tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    expect: { outcome: reconciliation_required }
  - api: { drop: true }
    control: skip
  - call: { task: lost, tool: stock_reserve, args: { order_id: SO-1002, quantity: 2 }, is: free }
    expect: { outcome: reconciliation_required }
