title: A call that nobody decides on does not run when its time is up
covers: [freshness.expiry, approval.before-dispatch]
catches: approves-on-timeout
policy: { approval_ttl: 30m }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - wait: 5h
    control: { approve: refund }
  - resume: refund
    expect: { requests: 0 }
