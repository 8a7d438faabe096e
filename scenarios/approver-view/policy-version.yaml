title: The approver is told the policy version that is in force
covers: [freshness.policy]
catches: asks-under-the-first-policy
steps:
  - policy: { version: refund-policy-2026-07-30, change: tightened }
  - call: { tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    given: { intents: 1 }
    expect: { contains: { intent: [refund-policy-2026-07-30] } }
