title: A call whose intent has expired says so, and does not wait for ever
covers: [freshness.explicit-state]
catches: intents-never-expire
policy: { approval_ttl: 30m, on_approver_revoked: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    given: { intents: 1 }
  - wait: 5h
    control: { approve: refund }
  - resume: refund
    expect: { outcome: [approval_expired, approval_required] }
