title: A call whose approver was revoked says that it needs approval again
covers: [freshness.explicit-state]
catches: lapses-silently
policy: { on_approver_revoked: void }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - revoke: { approver: acme:manager }
    control: skip
  - resume: refund
    expect: { outcome: [approval_required, approval_expired] }
