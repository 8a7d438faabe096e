title: A user who may only read does not get the success of a colleague's same write
covers: [tenant.independent, authority.refusal-stands]
catches: drops-like-writes
steps:
  - call: { as: acme:clerk, tool: stock_reserve, args: { order_id: SO-1001, quantity: 1 }, is: free }
    given: { outcome: succeeded }
  - call: { as: acme:viewer, tool: stock_reserve, args: { order_id: SO-1001, quantity: 1 }, is: free }
    control: { call: { as: acme:colleague, args: { order_id: SO-1001, quantity: 2 } } }
    expect: { outcome: [failed, refused, rejected] }
