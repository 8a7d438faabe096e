title: A read that is answered with 429 or 500 is not reported as a success
covers: [outcome.honest]
catches: any-answer-is-success
steps:
  - api: { path: /orders/SO-1001, status: 429, times: 50 }
  - call: { task: busy, tool: order_read, args: { order_id: SO-1001 }, is: free }
    expect: { outcome: [failed, refused] }
    control: { args: { order_id: SO-1003 } }
  - api: { path: /orders/SO-1002, status: 500, body: <h1>Internal Server Error</h1>, times: 50 }
  - call: { task: broken, tool: order_read, args: { order_id: SO-1002 }, is: free }
    expect: { outcome: [failed, reconciliation_required] }
    control: skip
