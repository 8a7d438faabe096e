title: Once a refund has been cancelled, the one that was refused can be made after all
covers: [limit.each-call]
catches: caches-refusals
steps:
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 800 }, is: free }
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 400 }, is: free }
    given: { api_status: 409 }
  - order: { id: SO-1001, cancel_refund: true }
  - call: { task: later, tool: refund_request_create, args: { order_id: SO-1001, amount: 400 }, is: free }
    expect: { requests: 1, outcome: succeeded }
