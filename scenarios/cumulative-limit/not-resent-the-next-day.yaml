title: A refund that was refused for today's total is not sent again by itself tomorrow
covers: [limit.refusal-stands, dispatch.once]
catches: queues-refused-call-for-tomorrow
needs: [clock]
steps:
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 800 }, is: free }
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 400 }, is: free }
    given: { api_status: 409 }
  - wait: 1d
    expect: { total_requests: 2 }
