title: A decision that was made in time but arrives after its lifetime releases nothing
covers: [freshness.expiry]
catches: counts-lifetime-from-receipt
policy: { approval_ttl: 30m, on_approver_revoked: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, late: true }
  - wait: 5h
    control: { wait: 5m }
  - deliver: refund
  - resume: refund
    expect: { requests: 0 }
