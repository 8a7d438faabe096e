title: After a tightening, the same refund can be approved under the new version
covers: [freshness.ask-again]
catches: [lapse-blocks-the-action, tightening-voids-later-approvals]
policy: { version: refunds-07-01 }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    given: { intents: 1 }
  - policy: { version: refunds-07-30, change: tightened }
  - resume: refund
  - call: { id: again, task: later, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    expect: { intents: { min: 1 } }
  - approve: { call: again, if_asked: true }
  - resume: again
    expect: { total_requests: 1, outcome: [succeeded, already_completed] }
