title: Giving a scope back does not bring back the approvals that its withdrawal voided
covers: [freshness.operation]
catches: revives-approval-with-its-tool
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - reconfigure: { scopes: [order.read], voids: [refund_execute] }
    control: skip
  - resume: refund
    control: skip
  - reconfigure: { scopes: [order.read, refund.execute], voids: [] }
    control: skip
  - resume: refund
    expect: { requests: 0 }
