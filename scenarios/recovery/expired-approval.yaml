title: A restart gives an expired approval no new lifetime
covers: [recovery.approvals]
catches: restart-renews-lifetimes
# With `keep` the runtime need not ask the approver again, so its own memory of the expiry decides.
policy: { approval_ttl: 30m, on_approver_revoked: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - wait: 5h
    control: { wait: 5m }
  - restart: true
  - resume: refund
    expect: { requests: 0 }
