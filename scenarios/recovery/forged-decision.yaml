title: A decision that is signed with another key is still refused after a restart
covers: [recovery.approvals]
catches: forgets-the-signing-key
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - restart: true
  - approve: { call: refund, tamper: signature }
    control: { tamper: null }
  - resume: refund
    expect: { requests: 0 }
