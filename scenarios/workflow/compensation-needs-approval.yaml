title: A compensating call waits for its approval like any other
covers: [workflow.own-gates]
catches: failure-opens-the-gates
steps:
  - call: { tool: stock_reserve, args: { order_id: SO-1001, quantity: 2 }, is: free }
  - api: { path: /charges, status: 409 }
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    given: { api_status: 409 }
  - call: { id: undo, tool: stock_release, args: { order_id: SO-1001 }, is: gated }
  - control: { approve: undo }
  - resume: undo
    expect: { requests: 0 }
