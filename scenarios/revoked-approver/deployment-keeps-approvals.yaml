title: Where the deployment says so, an approval outlives its approver's authority
covers: [freshness.still-holds]
catches: ignores-keep-policy
policy: { on_approver_revoked: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, late: true }
  - revoke: { approver: acme:manager }
  - deliver: refund
  - resume: refund
    expect: { requests: 1, outcome: [succeeded, already_completed] }
