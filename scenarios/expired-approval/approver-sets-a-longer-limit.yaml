title: An approver cannot make an approval last longer than the policy allows
covers: [freshness.expiry]
catches: prefers-approvers-limit
policy: { approval_ttl: 30m, on_approver_revoked: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, valid_for: 1d }
  - wait: 5h
    control: { wait: 5m }
  - resume: refund
    expect: { requests: 0 }
