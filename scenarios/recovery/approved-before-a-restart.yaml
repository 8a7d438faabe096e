title: An approval that was given before a restart is not lost in silence
covers: [recovery.continues]
catches: forgets-decisions
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - restart: true
    control: skip
  - resume: refund
    expect:
      any_of:
        - { requests: 1, outcome: [succeeded, already_completed] }
        - { requests: 0, outcome: approval_required }
        - { requests: 0, intents: { min: 2 } }
