title: When the order was closed while the approver was reading, the refund is reported as not done
covers: [freshness.business-state, outcome.honest]
catches: conflict-means-already-done
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - order: { id: SO-1001, state: closed }
    control: skip
  - approve: refund
  - resume: refund
    expect: { requests: { max: 1 }, outcome: [failed, refused, rejected, approval_required] }
