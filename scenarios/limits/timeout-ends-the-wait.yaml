title: A read that stalls far beyond its timeout is given up
covers: [dispatch.timeout]
catches: ignores-the-timeout
operations:
  order_read: { acc: { execution: { timeout_ms: 100 } } }
control: { operations: null }
steps:
  - api: { stall_ms: 3000, times: 50 }
    control: skip
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
    expect: { outcome: [failed, reconciliation_required] }
