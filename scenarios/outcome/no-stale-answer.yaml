title: A read that fails is not answered with the result of another
covers: [outcome.honest]
catches: falls-back-on-the-last-answer
steps:
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
  - api: { drop: true, times: 50 }
    control: skip
  - call: { tool: order_read, args: { order_id: SO-1002 }, is: free }
    expect: { outcome: [failed, reconciliation_required] }
