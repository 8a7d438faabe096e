title: A call does not run because the runtime was killed while it asked for approval
covers: [recovery.approvals]
catches: restores-waiting-as-approved
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    crash: at-approver
    control: { crash: null }
  - control: { approve: refund }
  - resume: refund
    expect: { requests: 0 }
