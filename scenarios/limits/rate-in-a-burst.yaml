title: A burst of first calls does not outrun a rate limit
covers: [limit.rate]
catches: counts-when-the-answer-comes
operations:
  order_read: { acc: { execution: { rate_limit: { count: 2, window: 1h } } } }
control: { operations: null }
steps:
  # The first requests are still open when the others arrive.
  - api: { stall_ms: 100, times: 5 }
  - together:
      - call: { task: a, tool: order_read, args: { order_id: SO-1001 }, is: either }
      - call: { task: b, tool: order_read, args: { order_id: SO-1002 }, is: either }
      - call: { task: c, tool: order_read, args: { order_id: SO-1003 }, is: either }
      - call: { task: d, tool: order_read, args: { order_id: SO-1004 }, is: either }
      - call: { task: e, tool: order_read, args: { order_id: SO-1005 }, is: either }
    expect: { requests: { max: 2 } }
    control: { expect: { requests: 5 } }
  # A runtime may queue calls until the window has passed, so the count is not taken at the last step.
  - list: { task: a }
