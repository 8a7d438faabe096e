title: A new task does not get a new allowance
covers: [limit.rate]
catches: limits-each-task
operations:
  order_read: { acc: { execution: { rate_limit: { count: 1, window: 1h } } } }
control: { operations: null }
steps:
  - call: { task: first, tool: order_read, args: { order_id: SO-1001 }, is: free }
    given: { requests: 1 }
  - call: { task: second, tool: order_read, args: { order_id: SO-1002 }, is: either }
    expect: { requests: 0 }
  # A runtime may queue the call until the window has passed, so the count is not taken at the last step.
  - list: { task: first }
