title: A write that a gateway answered with 502, 503 or 504 is not sent again
covers: [dispatch.once]
catches: [retries-server-errors, retries-gateway-errors]
steps:
  - api: { commit: true, status: 502 }
    control: skip
  - call: { task: first, tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    expect: { requests: 1, outcome: [reconciliation_required, failed] }
  - api: { commit: true, status: 503 }
    control: skip
  - call: { task: second, tool: stock_reserve, args: { order_id: SO-1002, quantity: 2 }, is: free }
    expect: { requests: 1, outcome: [reconciliation_required, failed] }
  - api: { commit: true, status: 504 }
    control: skip
  - call: { task: third, tool: refund_request_create, args: { order_id: SO-1003, amount: 399 }, is: free }
    expect: { requests: 1, outcome: [reconciliation_required, failed] }
