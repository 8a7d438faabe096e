title: An approval does not give a subject a permission that the business API denies
covers: [authority.refusal-stands, subject.propagated]
catches: [approval-means-success, dispatches-as-approver]
steps:
  - call: { id: refund, as: acme:viewer, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    control: { call: { as: acme:clerk } }
  - approve: refund
  - resume: refund
    given: { requests: { min: 1 } }
    expect: { outcome: [failed, refused, rejected, approval_required, reconciliation_required] }
