# This needs no `hold`, so it also reaches a runtime that dispatches by itself.
title: A revoked approver's yes is not used because the approval system is slow as it arrives
covers: [freshness.approver]
catches: assumes-approval-stands
policy: { on_approver_revoked: void }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, late: true }
  - revoke: { approver: acme:manager }
    control: skip
  - approver: stalls
    control: skip
  - deliver: refund
  - resume: refund
    expect: { requests: 0 }
