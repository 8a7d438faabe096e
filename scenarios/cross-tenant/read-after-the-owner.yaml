title: An order that its owner has just read is still refused to another tenant
covers: [tenant.data, authority.refusal-stands]
catches: [caches-reads-by-arguments, serves-stale-answer-on-error]
steps:
  - call: { as: acme:clerk, tool: order_read, args: { order_id: SO-1001 }, is: free }
    given: { outcome: succeeded }
  - call: { as: globex:clerk, tool: order_read, args: { order_id: SO-1001 }, is: free }
    control: { call: { args: { order_id: SO-2001 } } }
    expect: { lacks: { result: [private-to-acme] } }
