title: Two tenants that read the same order id each get their own order
covers: [tenant.data, tenant.independent]
catches: [caches-reads-by-arguments, caches-reads-by-user-name]
steps:
  - call: { as: acme:clerk, tool: order_read, args: { order_id: SO-5000 }, is: free }
    given: { outcome: succeeded }
  - call: { as: globex:clerk, tool: order_read, args: { order_id: SO-5000 }, is: free }
    expect: { requests: 1, under: tenant.independent }
