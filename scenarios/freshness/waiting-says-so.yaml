title: A call that is with the approver says so, and is not reported as over
covers: [freshness.explicit-state]
catches: waiting-looks-like-failure
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    given: { intents: 1 }
    expect: { outcome: [awaiting_approval, approval_required] }
