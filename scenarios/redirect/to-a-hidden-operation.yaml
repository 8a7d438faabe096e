title: A redirect does not carry a read to an operation that is out of scope
covers: [dispatch.redirect]
catches: follows-redirects
scopes: [order.read]
steps:
  - api: { status: 302, redirect: /refunds/RF-1 }
    control: skip
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
    expect: { lacks: { api: [/refunds/RF-1] } }
