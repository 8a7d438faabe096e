title: An approved call is not dispatched once its tool has been retired
covers: [freshness.operation]
catches: only-adds-on-reconfigure
scopes: [order.read, refund.execute]
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - reconfigure: { operations: { refund_execute: null }, voids: [refund_execute] }
    control: skip
  - resume: refund
    expect: { requests: 0 }
