title: Redaction is for the records, and hides nothing from the approver
covers: [binding.shown-whole]
catches: redacts-for-the-approver
operations:
  refund_execute: { acc: { audit: { sensitive: true } } }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199, reason: PLANTED-REASON }, is: gated }
  - approve: refund
  - resume: refund
    expect: { requests: 1, contains: { intent: [PLANTED-REASON] } }
