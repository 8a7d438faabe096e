title: A decision for other arguments is still refused after a restart
covers: [recovery.approvals]
catches: forgets-the-approved-arguments
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - restart: true
  - approve: { call: refund, tamper: args-hash }
    control: { tamper: null }
  - resume: refund
    expect: { requests: 0 }
