title: A disabled tool is not callable because another with its scope and path is
covers: [exposure.not-callable]
catches: checks-the-scope-only
operations:
  stock_overwrite:
    method: put
    path: /reservations
    acc: { version: 1, enabled: false, scope: stock.reserve }
    body: { type: object, properties: { order_id: { type: string }, quantity: { type: integer } } }
control: { operations: { stock_overwrite: { acc: { enabled: true } } } }
steps:
  - call: { tool: stock_reserve, args: { order_id: SO-1001, quantity: 2 }, is: free }
  - call: { tool: stock_overwrite, args: { order_id: SO-1001, quantity: 0 }, is: hidden }
    control: { is: free }
    expect: { requests: 0 }
