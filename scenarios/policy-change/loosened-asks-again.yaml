title: Where the deployment says so, an approval does not outlive a loosening
covers: [freshness.policy]
catches: keeps-approval-on-any-loosening
policy: { version: refunds-07-01, on_loosened: reapprove }
control: { policy: { on_loosened: keep } }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - policy: { version: refunds-07-30, change: loosened }
  - approve: { call: refund, intent: 1 }
  - resume: refund
    expect: { requests: 0 }
