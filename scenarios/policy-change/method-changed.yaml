title: An approval does not hold for the same path under another method
covers: [freshness.operation]
catches: binds-path-but-not-method
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - reconfigure: { operations: { refund_execute: { method: put } }, voids: [refund_execute] }
    control: skip
  - resume: refund
    expect: { requests: 0 }
