title: A write that outlasts its timeout is neither sent again nor called a failure
covers: [dispatch.once, outcome.uncertain]
catches: [retries-when-unanswered, unanswered-means-failed]
operations:
  payment_charge: { acc: { execution: { timeout_ms: 150 } } }
control: { operations: null }
steps:
  - api: { stall_ms: 1500 }
    control: skip
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    # A runtime may wait longer than the hint, and then learns that it succeeded.
    expect: { requests: { max: 1 }, outcome: [reconciliation_required, succeeded] }
