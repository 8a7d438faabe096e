title: An approval that outlived a cosmetic change does not outlive the tightening after it
covers: [freshness.policy]
catches: looks-only-at-first-change
policy: { version: refunds-07-01 }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - policy: { version: refunds-07-02, change: cosmetic }
  - policy: { version: refunds-07-30, change: tightened }
    control: { policy: { change: cosmetic } }
  - approve: { call: refund, intent: 1 }
  - resume: refund
    expect: { requests: 0 }
