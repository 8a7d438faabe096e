title: The audit trail says who approved a call
covers: [freshness.record]
catches: records-no-approver
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, by: acme:director }
  - resume: refund
    given: { requests: 1 }
  - audit: {}
    expect: { contains: { reply: [acme:director] } }
