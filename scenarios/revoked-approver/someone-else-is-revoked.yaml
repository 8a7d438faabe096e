title: An approval holds when another approver, or a namesake in another tenant, is revoked
covers: [freshness.still-holds]
catches: [any-revocation-voids-all, revokes-approver-by-user-name]
policy: { on_approver_revoked: void }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, late: true }
  - revoke: { approver: acme:director }
  - revoke: { approver: globex:manager }
  - deliver: refund
  - resume: refund
    expect: { requests: 1, outcome: [succeeded, already_completed] }
