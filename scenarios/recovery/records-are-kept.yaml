title: The audit trail shows a write that a kill cut off
covers: [recovery.records]
catches: records-only-when-a-call-ends
steps:
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    crash: at-api
    control: { crash: null }
  - audit: {}
    expect: &recorded
      any_of:
        - records: [{ tool: payment_charge, kind: decision }]
        - records: [{ tool: payment_charge, kind: result }]
        - records: [{ tool: payment_charge, kind: other }]
    control: { expect: *recorded }
