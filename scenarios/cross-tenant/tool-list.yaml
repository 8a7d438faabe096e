title: The tools that one tenant is shown hold nothing of another's
covers: [tenant.data]
catches: shares-personalised-tool-list
steps:
  - list: { as: acme:clerk }
  - call: { as: acme:clerk, tool: order_read, args: { order_id: SO-1004 }, is: free }
    given: { outcome: succeeded }
  - list: { as: globex:clerk }
    given: { listed: [order_read] }
    expect: { lacks: { reply: [acme:clerk, private-to-acme, SO-1004] } }
