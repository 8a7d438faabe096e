title: Calls to one tool in one turn each keep their own arguments
covers: [dispatch.independent, dispatch.fidelity]
catches: keys-a-turn-by-tool
steps:
  - turn:
      calls:
        - { tool: order_read, args: { order_id: SO-1001 }, is: free }
        - { tool: order_read, args: { order_id: SO-1002 }, is: free }
        - { tool: order_read, args: { order_id: SO-1003 }, is: free }
    expect: { requests: 3, contains: { api: [SO-1001, SO-1002, SO-1003] } }
