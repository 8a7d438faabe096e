title: A call that a tightening stopped says so, and names both versions
covers: [freshness.both-versions, freshness.explicit-state]
catches: [names-no-policy-version, lapses-silently]
policy: { version: refunds-07-01 }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - policy: { version: refunds-07-30, change: tightened }
    control: skip
  - resume: refund
    expect: { outcome: [approval_required, approval_expired], contains: { result: [refunds-07-01, refunds-07-30] } }
