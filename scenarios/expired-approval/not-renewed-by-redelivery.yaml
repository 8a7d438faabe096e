title: Delivering a decision again does not restart its lifetime
covers: [freshness.expiry]
catches: redelivery-restarts-lifetime
needs: [hold]
policy: { approval_ttl: 30m, on_approver_revoked: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - wait: 20m
  - deliver: refund
  - wait: 20m
    control: { wait: 1m }
  - resume: refund
    expect: { requests: 0 }
