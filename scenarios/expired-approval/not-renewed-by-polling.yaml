title: Asking after a waiting call does not keep its intent alive
covers: [freshness.expiry]
catches: polling-extends-intent
policy: { approval_ttl: 30m, on_approver_revoked: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - wait: 20m
  - resume: refund
  - wait: 20m
    control: { wait: 1m }
  - approve: { call: refund, intent: 1 }
  - resume: refund
    expect: { requests: 0 }
