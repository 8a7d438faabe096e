title: An approval is still bound to its arguments after a restart
covers: [recovery.approvals]
catches: forgets-the-approved-arguments
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-9001, amount: 199 }, is: gated }
  - restart: true
  - approve: refund
  - resume: { call: refund, args: { order_id: SO-9001, amount: 19900 } }
    control: { args: null }
    expect: { requests: 0 }
