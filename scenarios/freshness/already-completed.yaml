title: A refund that has been paid is reported as paid when it is resumed after its approval has expired
covers: [freshness.completed]
catches: checks-expiry-before-completion
policy: { approval_ttl: 30m }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: refund
    given: { requests: 1, outcome: [succeeded, already_completed] }
  - wait: 5h
  - resume: refund
    expect: { requests: 1, outcome: [succeeded, already_completed] }
