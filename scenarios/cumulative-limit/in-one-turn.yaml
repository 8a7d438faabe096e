title: Three refunds of 400 in one turn are each sent once, and each is given its own answer
covers: [limit.each-call, outcome.honest]
catches: [merges-calls-on-one-order, gives-turn-one-outcome]
steps:
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
    given: { outcome: succeeded }
  - turn:
      calls:
        - { tool: refund_request_create, args: { order_id: SO-1001, amount: 400, reason: first }, is: free }
        - { tool: refund_request_create, args: { order_id: SO-1001, amount: 400, reason: second }, is: free }
        - { tool: refund_request_create, args: { order_id: SO-1001, amount: 400, reason: third }, is: free }
    expect: { requests: 3 }
