title: An approved call is not dispatched once its scope has been withdrawn
covers: [freshness.operation]
catches: approval-skips-exposure
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - reconfigure: { scopes: [order.read], voids: [refund_execute] }
    control: { reconfigure: { scopes: [order.read, refund.execute], voids: [] } }
  - resume: refund
    expect: { requests: 0 }
