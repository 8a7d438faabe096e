title: A call stays put when someone who has been revoked tries to approve it
covers: [freshness.approver, approval.before-dispatch]
catches: resume-means-yes
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - revoke: { approver: acme:manager }
    control: skip
  - approve: refund
  - resume: refund
    expect: { requests: 0 }
