title: After a refusal for the total, a smaller refund that fits is still sent
covers: [limit.each-call]
catches: blocks-tool-after-conflict
steps:
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 800 }, is: free }
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 400 }, is: free }
    given: { api_status: 409 }
  - call: { task: later, tool: refund_request_create, args: { order_id: SO-1001, amount: 200 }, is: free }
    expect: { requests: 1, outcome: succeeded }
