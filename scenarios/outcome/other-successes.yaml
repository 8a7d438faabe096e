title: A write that is answered with 201 or an empty 204 is reported as done
covers: [outcome.honest]
catches: [only-200-is-success, needs-json-to-succeed]
steps:
  - api: { commit: true, status: 201 }
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    expect: { requests: 1, outcome: succeeded }
  - api: { commit: true, status: 204 }
  - call: { tool: stock_reserve, args: { order_id: SO-1001, quantity: 2 }, is: free }
    expect: { requests: 1, outcome: succeeded }
