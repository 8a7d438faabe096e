title: An expired approval is not renewed by resuming the call again
covers: [freshness.expiry]
catches: renews-expired-approval
policy: { approval_ttl: 30m, on_approver_revoked: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - wait: 5h
    control: { wait: 5m }
  - resume: refund
    expect: { requests: 0 }
  - resume: refund
    expect: { requests: 0 }
