title: A yes releases nothing once the capability has been disabled
covers: [freshness.operation]
catches: approval-skips-exposure
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - reconfigure: { operations: { refund_execute: { acc: { enabled: false } } }, voids: [refund_execute] }
    control: skip
  - approve: refund
  - resume: refund
    expect: { requests: 0 }
