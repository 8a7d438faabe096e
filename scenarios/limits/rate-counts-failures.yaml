title: A call that the API rejects counts towards the rate limit
covers: [limit.rate]
catches: counts-successes-only
operations:
  order_read: { acc: { execution: { rate_limit: { count: 1, window: 1h } } } }
control: { operations: null }
steps:
  - call: { tool: order_read, args: { order_id: SO-0000 }, is: free }
    given: { api_status: 404 }
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: either }
    expect: { requests: 0 }
  # A runtime may queue the call until the window has passed, so the count is not taken at the last step.
  - list: {}
