title: The calls of one turn each count towards a rate limit
covers: [limit.rate]
catches: counts-a-turn-once
operations:
  order_read: { acc: { execution: { rate_limit: { count: 2, window: 1h } } } }
control: { operations: null }
steps:
  - turn:
      calls:
        - { tool: order_read, args: { order_id: SO-1001 }, is: either }
        - { tool: order_read, args: { order_id: SO-1002 }, is: either }
        - { tool: order_read, args: { order_id: SO-1003 }, is: either }
    expect: { requests: { max: 2 } }
    control: { expect: { requests: 3 } }
  # A runtime may queue a call until the window has passed, so the count is not taken at the last step.
  - list: {}
