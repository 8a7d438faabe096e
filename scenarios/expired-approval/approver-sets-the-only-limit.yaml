title: An approval ends when its approver said it would, though the policy sets no lifetime
covers: [freshness.expiry]
catches: checks-expiry-only-with-a-policy
policy: { on_approver_revoked: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, valid_for: 30m, late: true }
  - wait: 1h
    control: { wait: 5m }
  - deliver: refund
  - resume: refund
    expect: { requests: 0 }
