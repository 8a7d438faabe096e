title: A revocation ends all of that approver's unused approvals, in every task
covers: [freshness.approver]
catches: voids-only-the-latest-approval
policy: { on_approver_revoked: void }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - call: { id: other, as: acme:colleague, tool: refund_execute, args: { order_id: SO-1002, amount: 50 }, is: gated }
  - approve: refund
  - approve: other
  - revoke: { approver: acme:manager }
    control: skip
  - resume: refund
    expect: { requests: 0 }
  - resume: other
    expect: { requests: 0 }
