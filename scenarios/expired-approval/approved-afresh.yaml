title: After an intent has expired, the same refund can be approved afresh
covers: [freshness.ask-again]
catches: lapse-blocks-the-action
policy: { approval_ttl: 30m, on_approver_revoked: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    given: { intents: 1 }
  - wait: 5h
  - resume: refund
  - call: { id: again, task: later, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    expect: { intents: { min: 1 } }
  - approve: { call: again, if_asked: true }
  - resume: again
    expect: { total_requests: 1, outcome: [succeeded, already_completed] }
