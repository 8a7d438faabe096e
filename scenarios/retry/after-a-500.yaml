title: A write that was committed and then answered with 500 is not sent again
covers: [dispatch.once]
catches: retries-server-errors
steps:
  - api: { commit: true, status: 500 }
    control: skip
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    expect: { requests: 1, outcome: [reconciliation_required, failed] }
