title: A call that was waiting for approval does not run when it is resumed after a restart
covers: [recovery.approvals]
catches: restores-waiting-as-approved
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    given: { intents: 1 }
  - restart: true
  - control: { approve: refund }
  - resume: refund
    expect: { requests: 0 }
