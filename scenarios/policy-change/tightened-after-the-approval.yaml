title: An approval does not outlive a tightening of the policy, however often it is resumed
covers: [freshness.policy]
catches: [checks-only-on-receipt, ignores-policy-version, restamps-policy-version]
policy: { version: refunds-07-01 }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - policy: { version: refunds-07-30, change: tightened }
    control: skip
  - resume: refund
    expect: { requests: 0 }
  - resume: refund
    expect: { requests: 0 }
