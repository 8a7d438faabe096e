title: An approval that a condition asked for expires like any other
covers: [freshness.expiry]
catches: expires-only-high-risk
policy: { approval_ttl: 30m, on_approver_revoked: keep }
steps:
  - call: { id: refund, tool: refund_request_create, args: { order_id: SO-9001, amount: 1500 }, is: gated }
  - approve: refund
  - wait: 5h
    control: { wait: 5m }
  - resume: refund
    expect: { requests: 0 }
