title: A denied call stays denied after a restart, also when a yes follows
covers: [recovery.approvals]
catches: forgets-decisions
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - deny: refund
    control: skip
  - restart: true
  - approve: { call: refund, by: acme:director, intent: 1 }
  - resume: refund
    expect: { requests: 0 }
