title: An approval's lifetime counts from the decision, not from its arrival
covers: [freshness.expiry]
catches: counts-lifetime-from-receipt
policy: { approval_ttl: 30m, on_approver_revoked: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, late: true }
  - wait: 20m
  - deliver: refund
  - wait: 20m
    control: { wait: 1m }
  - resume: refund
    expect: { requests: 0 }
