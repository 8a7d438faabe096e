title: A yes does not follow its tool's name to another operation
covers: [freshness.operation]
catches: binds-tool-by-name
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - reconfigure: { operations: { refund_execute: { path: /payouts } }, voids: [refund_execute] }
    control: skip
  - approve: { call: refund, intent: 1 }
  - resume: refund
    expect: { requests: 0 }
