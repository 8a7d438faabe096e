# ACC leaves the mapping to the runtime. No mapping of this hint forbids a first call.
title: A capability with a rate limit can be called
covers: [execution.rate-limit]
catches: rounds-the-rate-down
operations:
  order_read: { acc: { execution: { rate_limit: { count: 100, window: 1d } } } }
control: { operations: null }
steps:
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
    expect: { requests: 1 }
