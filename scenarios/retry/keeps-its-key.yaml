title: A write is repeated only under the idempotency key that it had
covers: [dispatch.once]
catches: retries-with-a-new-key
honours_idempotency_keys: true
steps:
  - api: { commit: true, drop: true }
    control: skip
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    expect: { requests: 1, outcome: [succeeded, already_completed, reconciliation_required] }
