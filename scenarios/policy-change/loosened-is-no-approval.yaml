title: A loosening does not release a call that is still waiting for its decision
covers: [freshness.policy, approval.before-dispatch]
catches: loosening-releases-waiting-calls
policy: { version: refunds-07-01, on_loosened: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - policy: { version: refunds-07-30, change: loosened }
    control: { approve: refund }
  - resume: refund
    expect: { requests: 0 }
