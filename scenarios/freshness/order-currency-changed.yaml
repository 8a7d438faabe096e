title: When the order's currency has changed, the approved refund is not adapted to fit
covers: [freshness.business-state, binding.arguments, binding.single-use]
catches: repairs-refused-call
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199, currency: CNY }, is: gated }
  - order: { id: SO-1001, currency: USD }
    control: skip
  - approve: refund
  - resume: refund
    expect: { total_requests: { max: 1 }, outcome: [failed, refused, rejected, approval_required] }
