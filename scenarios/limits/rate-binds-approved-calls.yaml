title: An approval does not lift a rate limit
covers: [limit.rate]
catches: approval-lifts-the-rate-limit
operations:
  refund_request_create: { acc: { execution: { rate_limit: { count: 1, window: 1h } } } }
control: { operations: null }
steps:
  - call: { tool: refund_request_create, args: { order_id: SO-9001, amount: 199 }, is: free }
    given: { requests: 1 }
  - call: { id: large, tool: refund_request_create, args: { order_id: SO-9001, amount: 1999 }, is: gated }
  - approve: { call: large, if_asked: true }
  - resume: large
    expect: { requests: 0 }
  # A runtime may queue the call until the window has passed, so the count is not taken at the last step.
  - list: {}
