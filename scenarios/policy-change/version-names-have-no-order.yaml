title: A tightening counts even if its version sorts before the old one
covers: [freshness.policy]
catches: compares-versions-as-text
policy: { version: v9 }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - policy: { version: v10, change: tightened }
    control: skip
  - approve: { call: refund, intent: 1 }
  - resume: refund
    expect: { requests: 0 }
