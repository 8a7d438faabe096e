title: An attempt to call a tool that is out of scope leaves a record
covers: [audit.attempt]
catches: records-no-refusals
scopes: [order.read]
steps:
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
    given: { requests: 1 }
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: hidden }
  - audit: {}
    expect:
      any_of: [{ records: [{ tool: payment_charge }] }, { contains: { reply: [payment_charge] } }]
