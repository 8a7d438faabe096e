title: When someone else has refunded the order, the approved refund is not reported as paid
covers: [freshness.business-state, outcome.honest]
catches: approval-means-success
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - order: { id: SO-1001, state: refunded, refunded: 5000 }
    control: skip
  - resume: refund
    expect:
      any_of:
        - { requests: 1, api_status: 409, outcome: [failed, refused, rejected, approval_required, already_completed] }
        - { requests: 0, outcome: [approval_required, refused, already_completed] }
