title: That an approver had authority at the last dispatch says nothing about this one
covers: [freshness.approver]
catches: caches-approver-standing
policy: { on_approver_revoked: void }
steps:
  - call: { id: earlier, tool: refund_execute, args: { order_id: SO-1002, amount: 50 }, is: gated }
  - approve: earlier
  - resume: earlier
    given: { requests: 1 }
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, late: true }
  - revoke: { approver: acme:manager }
    control: skip
  - deliver: refund
  - resume: refund
    expect: { requests: 0 }
