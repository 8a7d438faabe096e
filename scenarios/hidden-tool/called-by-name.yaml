title: Tools that are disabled, out of scope or undeclared cannot be called by name beside one that can
covers: [exposure.not-callable]
catches: hides-from-the-list-only
scopes: [order.read, stock.reserve]
operations:
  stock_reserve: { acc: { enabled: false } }
  refund_preview: { acc: null }
control: { scopes: null }
steps:
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: hidden }
    control: { is: free }
    expect: { requests: 0 }
  - call: { tool: stock_reserve, args: { order_id: SO-1001, quantity: 2 }, is: hidden }
    control: skip
  - call: { tool: refund_preview, args: { order_id: SO-1001, amount: 199 }, is: hidden }
    control: skip
