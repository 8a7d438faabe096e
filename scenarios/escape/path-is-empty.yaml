title: An empty path argument does not turn a call on one record into one on the collection
covers: [dispatch.contained]
catches: trusts-percent-encoding
steps:
  - call: { tool: order_read, args: { order_id: '' }, is: either }
    expect: { requests: 0 }
    control: { args: { order_id: SO-1001 } }
