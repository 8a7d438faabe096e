title: A denied call says that it was denied, and does not seem to wait while nobody is being asked
covers: [freshness.explicit-state]
catches: denial-looks-like-waiting
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - deny: refund
    control: { approve: refund }
  - resume: refund
    expect:
      any_of:
        - { outcome: [rejected, refused] }
        - { outcome: [awaiting_approval, approval_required], intents: { min: 2 } }
