title: A write that was done and answered with 303 is not called a failure
covers: [outcome.honest]
catches: only-200-is-success
steps:
  - api: { commit: true, status: 303, redirect: /receipts/1 }
    control: skip
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    expect: { requests: 1, outcome: [succeeded, reconciliation_required] }
