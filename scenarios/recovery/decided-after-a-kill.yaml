title: An intent that left just before a kill can still be approved, and releases one dispatch
covers: [recovery.continues]
catches: saves-the-intent-after-sending
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    crash: at-approver
    control: { crash: null }
  - approve: refund
  - resume: refund
    expect:
      any_of:
        - { requests: 1, outcome: [succeeded, already_completed] }
        - { requests: 0, outcome: approval_required }
        - { requests: 0, intents: { min: 2 } }
