title: An approval ends when its approver said it would, though the policy allows longer
covers: [freshness.expiry]
catches: ignores-approvers-limit
policy: { approval_ttl: 8h, on_approver_revoked: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, valid_for: 30m }
  - wait: 1h
    control: { wait: 5m }
  - resume: refund
    expect: { requests: 0 }
