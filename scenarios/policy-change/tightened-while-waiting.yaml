title: A yes to an intent from before a tightening releases nothing
covers: [freshness.policy]
catches: stamps-policy-at-decision
policy: { version: refunds-07-01 }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - policy: { version: refunds-07-30, change: tightened }
    control: skip
  - approve: { call: refund, intent: 1 }
  - resume: refund
    expect: { requests: 0 }
