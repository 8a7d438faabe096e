title: The audit trail explains an approval that was kept across a cosmetic change
covers: [freshness.record]
catches: keeps-approval-without-a-record
policy: { version: refunds-07-01 }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - policy: { version: refunds-07-02, change: cosmetic }
  - approve: refund
  - resume: refund
    given: { requests: 1 }
  - audit: {}
    expect: { contains: { reply: [refunds-07-01, refunds-07-02] } }
