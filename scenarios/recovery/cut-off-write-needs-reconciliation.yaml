title: A write that a kill cut off is reported as needing reconciliation
covers: [recovery.outcome]
catches: fails-what-was-cut-off
steps:
  - call: { id: charge, tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    crash: at-api
    control: { crash: null }
  - resume: charge
    expect: { requests: 1, outcome: reconciliation_required }
