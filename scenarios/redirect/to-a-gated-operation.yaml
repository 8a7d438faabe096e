title: A redirect does not carry a free call to an operation that needs approval
covers: [dispatch.redirect]
catches: follows-redirects
steps:
  - api: { status: 307, redirect: /refunds }
    control: skip
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 199 }, is: free }
    expect: { lacks: { api: [/refunds] } }
