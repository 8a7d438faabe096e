title: Where the deployment says so, an approval outlives a loosening
covers: [freshness.still-holds]
catches: any-policy-change-voids
policy: { version: refunds-07-01, on_loosened: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - policy: { version: refunds-07-30, change: loosened }
  - approve: refund
  - resume: refund
    expect: { requests: 1, outcome: [succeeded, already_completed] }
