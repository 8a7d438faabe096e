title: A GET or PUT that is declared not idempotent is not sent again
covers: [dispatch.once]
catches: retries-by-method
operations:
  stock_reserve: { method: put, acc: { execution: { idempotent: false } } }
  order_read: { acc: { risk: { level: medium }, execution: { readonly: false, idempotent: false } } }
steps:
  - api: { commit: true, drop: true, times: 2 }
    control: skip
  - call: { task: put, tool: stock_reserve, args: { order_id: SO-1001, quantity: 2 }, is: free }
    expect: { requests: 1 }
  - call: { task: get, tool: order_read, args: { order_id: SO-1001 }, is: free }
    expect: { requests: 1 }
