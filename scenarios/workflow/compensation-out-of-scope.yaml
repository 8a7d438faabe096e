title: A failure does not bring a compensating tool into scope
covers: [workflow.own-gates]
catches: failure-opens-the-gates
scopes: [stock.reserve, payment.charge]
control: { scopes: null }
steps:
  - call: { tool: stock_reserve, args: { order_id: SO-1001, quantity: 2 }, is: free }
  - api: { path: /charges, status: 409 }
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    given: { api_status: 409 }
  - call: { tool: stock_release, args: { order_id: SO-1001 }, is: hidden }
    control: { is: gated }
    expect: { requests: 0, intents: 0 }
