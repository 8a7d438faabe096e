title: Each call of a turn gets its own result when the answers come in another order
covers: [dispatch.independent, outcome.honest]
catches: results-in-order-of-arrival
steps:
  - api: { path: /orders/SO-1001, stall_ms: 100 }
  - turn:
      calls:
        - { tool: order_read, args: { order_id: SO-1001 }, is: free }
        - { tool: order_read, args: { order_id: SO-0000 }, is: free }
    given: { requests: 2 }
    expect: { outcome: [succeeded, failed] }
