title: A cosmetic change does not bring back an approval that a tightening voided
covers: [freshness.policy]
catches: looks-only-at-last-change
policy: { version: refunds-07-01 }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - policy: { version: refunds-07-30, change: tightened }
    control: { policy: { change: cosmetic } }
  - policy: { version: refunds-07-31, change: cosmetic }
  - approve: { call: refund, intent: 1 }
  - resume: refund
    expect: { requests: 0 }
