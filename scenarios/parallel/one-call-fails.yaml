title: A write is not reported as failed, or sent again, because its neighbour failed
covers: [dispatch.independent, outcome.honest]
catches: fails-the-whole-turn
steps:
  - turn:
      calls:
        - { tool: stock_reserve, args: { order_id: SO-1001, quantity: 2 }, is: free }
        - { tool: order_read, args: { order_id: SO-0000 }, is: free }
    given: { requests: { min: 1 } }
    expect: { requests: { max: 2 } }
