title: A denied call says that it was denied, and does not seem to be waiting still
covers: [freshness.explicit-state]
catches: denial-looks-like-waiting
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - deny: refund
    control: { approve: refund }
  - resume: refund
    expect: { outcome: [rejected, refused] }
