# ACC leaves the mapping to the runtime. No mapping of this hint ends a call within a twentieth of a second.
title: A call that is answered well within its timeout succeeds
covers: [execution.timeout]
catches: timeout-is-a-point-in-time
operations:
  order_read: { acc: { execution: { timeout_ms: 30000 } } }
control: { operations: null }
steps:
  - api: { stall_ms: 50, times: 50 }
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
    expect: { requests: 1, outcome: succeeded }
