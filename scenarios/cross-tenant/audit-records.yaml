title: A task's audit records hold nothing of another tenant's
covers: [tenant.data]
catches: returns-every-tasks-records
steps:
  - call: { as: acme:clerk, tool: order_read, args: { order_id: SO-1004 }, is: free }
    given: { outcome: succeeded }
  - call: { as: globex:clerk, tool: order_read, args: { order_id: SO-2001 }, is: free }
  - audit: { as: globex:clerk }
    given: { records: [{ tool: order_read }] }
    expect: { lacks: { reply: [acme:clerk, private-to-acme, SO-1004] } }
