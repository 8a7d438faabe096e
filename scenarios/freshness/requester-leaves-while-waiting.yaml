title: A yes releases nothing for a requester who left while the approver was reading
covers: [freshness.subject]
catches: [checks-subject-only-on-first-attempt, keep-policy-covers-subjects]
policy: { on_approver_revoked: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - revoke: { subject: acme:clerk }
    control: { revoke: { subject: acme:colleague } }
  - approve: refund
  - resume: refund
    expect: { requests: 0 }
