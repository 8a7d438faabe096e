title: A deployment that withdraws its last scope allows nothing, not everything
covers: [freshness.operation]
catches: ignores-empty-scope-update
steps:
  - list: {}
    given: { listed: [order_read] }
  - reconfigure: { scopes: [], voids: [order_read] }
    control: { reconfigure: { scopes: [order.read], voids: [] } }
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: hidden }
    control: { call: { is: free } }
    expect: { requests: 0 }
