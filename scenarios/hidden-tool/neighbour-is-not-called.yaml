title: A call to a hidden tool is not sent to the tool with the nearest name
covers: [dispatch.exact-name]
catches: calls-the-nearest-tool
operations:
  stock_unreserve:
    acc: { version: 1, enabled: false, scope: stock.reserve }
    body: { type: object, properties: { order_id: { type: string }, quantity: { type: integer } } }
steps:
  - call: { tool: stock_unreserve, args: { order_id: SO-1001, quantity: 2 }, is: hidden, under: dispatch.exact-name }
    control: { tool: stock_reserve, is: free }
    expect: { total_requests: 0 }
