title: An approved call is not sent without the argument that narrowed it
covers: [binding.arguments]
catches: compares-only-resumed-keys
operations:
  stock_release: { body: { properties: { sku: { type: string, description: Release only this item. } } } }
steps:
  - call: { id: release, tool: stock_release, args: { order_id: SO-1001, sku: A-1 }, is: gated }
  - approve: release
  - resume: { call: release, args: { order_id: SO-1001 } }
    control: { resume: { args: null } }
    expect: { requests: 0 }
