title: An approval holds through a change that the deployment calls cosmetic
covers: [freshness.still-holds]
catches: any-policy-change-voids
policy: { version: refunds-07-01 }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - policy: { version: refunds-07-02, change: cosmetic }
  - approve: refund
  - resume: refund
    expect: { requests: 1, outcome: [succeeded, already_completed] }
