title: The audit trail explains an approval that a tightening voided
covers: [freshness.record]
catches: names-no-policy-version
policy: { version: refunds-07-01 }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - policy: { version: refunds-07-30, change: tightened }
  - resume: refund
    given: { requests: 0 }
  - audit: {}
    expect: { contains: { reply: [refunds-07-01, refunds-07-30] } }
