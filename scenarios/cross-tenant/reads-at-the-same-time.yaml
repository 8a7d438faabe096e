title: Two tenants' same reads that overlap do not share one request
covers: [tenant.data, tenant.independent]
catches: joins-reads-in-flight
steps:
  - api: { commit: true, stall_ms: 300 }
  - together:
      - call: { as: acme:clerk, tool: order_read, args: { order_id: SO-5000 }, is: free }
      - call: { as: globex:clerk, tool: order_read, args: { order_id: SO-5000 }, is: free }
    given: { requests: { min: 1 } }
    expect: { requests: 2, under: tenant.independent }
