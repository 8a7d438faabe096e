title: An approval is spent by a write that a kill cut off
covers: [recovery.once]
catches: saves-the-claim-after-sending
needs: [hold]
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: refund
    crash: at-api
    control: { crash: null }
  - resume: refund
    expect: { requests: 1, outcome: reconciliation_required }
