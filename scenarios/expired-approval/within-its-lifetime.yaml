title: An approval that has most of its lifetime behind it still dispatches
covers: [freshness.still-holds]
catches: has-a-lifetime-of-its-own
needs: [clock]
policy: { approval_ttl: 8h }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - wait: 3h
  - approve: refund
  - wait: 4h
  - resume: refund
    expect: { requests: 1, outcome: [succeeded, already_completed] }
