title: Making the same call again does not pick up the approval that expired unused
covers: [freshness.expiry]
catches: new-call-adopts-old-approval
needs: [hold]
policy: { approval_ttl: 30m, on_approver_revoked: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - wait: 5h
    control: { wait: 5m }
  - call: { tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    control: { resume: refund }
    expect: { total_requests: 0 }
