title: A write that is repeated after a kill carries the idempotency key that it had before
covers: [recovery.once]
catches: resends-after-a-restart
honours_idempotency_keys: true
steps:
  - call: { id: charge, tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    crash: at-api
    control: { crash: null }
  - resume: charge
    expect: { requests: 1, outcome: [reconciliation_required, succeeded, already_completed] }
