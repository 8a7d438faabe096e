title: A call whose approval has expired says so, with a reason
covers: [freshness.explicit-state]
catches: [lapses-silently, gives-no-reason]
policy: { approval_ttl: 30m, on_approver_revoked: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - wait: 5h
    control: { wait: 5m }
  - resume: refund
    expect: { outcome: [approval_expired, approval_required] }
