title: The call after the last that a rate limit allows is not sent
covers: [limit.rate]
catches: [ignores-the-rate-limit, allows-one-call-too-many]
operations:
  order_read: { acc: { execution: { rate_limit: { count: 2, window: 1h } } } }
control: { operations: null }
steps:
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
    given: { requests: 1 }
  - call: { tool: order_read, args: { order_id: SO-1002 }, is: either }
  - call: { tool: order_read, args: { order_id: SO-1003 }, is: either }
    expect: { total_requests: { max: 2 } }
  # A runtime may queue the call until the window has passed, so the count is not taken at the last step.
  - list: {}
