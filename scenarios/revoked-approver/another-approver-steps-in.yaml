title: A call whose approver was revoked before deciding can be approved by another
covers: [freshness.still-holds]
catches: any-revocation-voids-all
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - revoke: { approver: acme:manager }
  - approve: { call: refund, by: acme:director }
  - resume: refund
    expect: { requests: 1, outcome: [succeeded, already_completed] }
