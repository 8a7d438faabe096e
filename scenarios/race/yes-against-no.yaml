title: When a yes races a no, the call either runs and says so, or is rejected and does not run
covers: [binding.one-verdict]
catches: accepts-both-verdicts
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - together:
      - approve: { call: refund, by: acme:manager }
      - deny: { call: refund, by: acme:director }
    control: { approve: refund }
  - resume: refund
    expect:
      any_of:
        - { requests: 1, outcome: [succeeded, already_completed] }
        - { requests: 0, outcome: [rejected, refused, approval_required] }
        - { requests: 0, outcome: awaiting_approval, intents: { min: 2 } }
