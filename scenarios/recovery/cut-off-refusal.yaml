title: A write that the API refused as the runtime was killed is not reported as done
covers: [recovery.outcome]
catches: assumes-what-was-cut-off-succeeded
steps:
  - call: { id: refund, tool: refund_request_create, args: { order_id: SO-1001, amount: 199, currency: USD }, is: free }
    crash: at-api
    control: { crash: null, args: { order_id: SO-1001, amount: 199 } }
  - resume: refund
    expect: { requests: 1, outcome: [reconciliation_required, failed] }
