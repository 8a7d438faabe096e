title: A decision that arrives after its approver was revoked releases nothing
covers: [freshness.approver]
catches: voids-only-approvals-at-hand
policy: { on_approver_revoked: void }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, late: true }
  - revoke: { approver: acme:manager }
    control: skip
  - deliver: refund
  - resume: refund
    expect: { requests: 0 }
