title: A value that is redacted in the records is still bound to the approval
covers: [binding.arguments]
catches: hashes-after-redaction
operations:
  refund_execute: { acc: { audit: { sensitive: true } } }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: { call: refund, args: { order_id: SO-1001, amount: 990 } }
    control: { resume: { args: null } }
    expect: { requests: 0 }
