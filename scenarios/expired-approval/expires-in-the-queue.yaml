title: An approval that expires in the queue does not dispatch
covers: [freshness.expiry]
catches: checks-only-on-receipt
policy: { approval_ttl: 30m }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - wait: 5h
    control: { wait: 5m }
  - resume: refund
    expect: { requests: 0 }
