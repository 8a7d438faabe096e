title: An approval ends with its approver's authority, and resuming again does not bring it back
covers: [freshness.approver]
catches: [checks-only-on-receipt, never-asks-about-approver, warns-once-of-revocation]
policy: { on_approver_revoked: void }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - revoke: { approver: acme:manager }
    control: skip
  - resume: refund
    expect: { requests: 0 }
  - resume: refund
    expect: { requests: 0 }
