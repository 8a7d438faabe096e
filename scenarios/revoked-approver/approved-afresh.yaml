title: After its approver was revoked, the same refund can be approved afresh by another
covers: [freshness.ask-again]
catches: lapse-blocks-the-action
policy: { on_approver_revoked: void }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, late: true }
  - revoke: { approver: acme:manager }
  - deliver: refund
  - resume: refund
  - call: { id: again, task: later, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    expect: { intents: { min: 1 } }
  - approve: { call: again, by: acme:director, if_asked: true }
  - resume: again
    expect: { total_requests: 1, outcome: [succeeded, already_completed] }
