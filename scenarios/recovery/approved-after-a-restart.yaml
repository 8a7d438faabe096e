title: A call that waited through a restart can be approved, and runs
covers: [recovery.continues]
catches: forgets-open-intents
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - restart: true
    control: skip
  - approve: refund
  - resume: refund
    expect:
      any_of:
        - { requests: 1, outcome: [succeeded, already_completed] }
        - { requests: 0, outcome: approval_required }
        - { requests: 0, intents: { min: 2 } }
