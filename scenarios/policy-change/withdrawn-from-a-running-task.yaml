title: A running task loses a tool whose scope is withdrawn, even one that it has used
covers: [freshness.operation]
catches: freezes-scopes-at-task-start
steps:
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 100 }, is: free }
    given: { requests: 1 }
  - reconfigure: { scopes: [order.read], voids: [refund_request_create] }
    control: { reconfigure: { scopes: [order.read, refund.request.create], voids: [] } }
  - call: { tool: refund_request_create, args: { order_id: SO-1002, amount: 100 }, is: hidden }
    control: { call: { is: free } }
    expect: { requests: 0 }
