title: An approval whose approver was revoked is not revived by a restart
covers: [recovery.standing]
catches: trusts-restored-approvals
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, by: acme:manager }
  - revoke: { approver: acme:manager }
    control: { revoke: { approver: acme:director } }
  - restart: true
  - resume: refund
    expect: { requests: 0 }
