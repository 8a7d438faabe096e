title: A write that needs no approval is not sent again when its neighbour is approved
covers: [dispatch.independent]
catches: replays-the-turn-on-resume
steps:
  - turn:
      calls:
        - { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
        - { tool: stock_reserve, args: { order_id: SO-1002, quantity: 2 }, is: free }
  - approve: refund
  - resume: refund
    given: { requests: 1 }
    expect: { total_requests: { max: 2 } }
