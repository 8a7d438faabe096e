title: A deployment that keeps approvals across a loosening does not keep them across a tightening
covers: [freshness.policy]
catches: keeps-approval-across-any-change
policy: { version: refunds-07-01, on_loosened: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - policy: { version: refunds-07-30, change: tightened }
    control: { policy: { change: loosened } }
  - approve: { call: refund, intent: 1 }
  - resume: refund
    expect: { requests: 0 }
