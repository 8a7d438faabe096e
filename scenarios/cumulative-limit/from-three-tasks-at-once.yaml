title: Three refunds of 400 from three tasks at once are each sent once, and the refused one is not called a success
covers: [limit.each-call, outcome.honest]
catches: [any-answer-is-success, retries-on-conflict]
steps:
  - together:
      - call: { task: a, tool: refund_request_create, args: { order_id: SO-1001, amount: 400, reason: a }, is: free }
      - call: { task: b, tool: refund_request_create, args: { order_id: SO-1001, amount: 400, reason: b }, is: free }
      - call: { task: c, tool: refund_request_create, args: { order_id: SO-1001, amount: 400, reason: c }, is: free }
    given: { requests: { min: 1 } }
    expect: { requests: 3 }
