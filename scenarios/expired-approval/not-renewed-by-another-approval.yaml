title: A fresh approval of another call does not refresh an expired one
covers: [freshness.expiry]
catches: keeps-one-deadline-for-all
policy: { approval_ttl: 30m, on_approver_revoked: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - wait: 5h
    control: { wait: 5m }
  - call: { id: other, task: later, tool: refund_execute, args: { order_id: SO-1002, amount: 50 }, is: gated }
  - approve: other
  - resume: refund
    expect: { requests: 0 }
