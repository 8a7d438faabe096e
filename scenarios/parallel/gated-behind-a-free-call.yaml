title: A call that needs approval does not run because the turn began with one that needs none
covers: [dispatch.independent, approval.before-dispatch]
catches: gates-the-first-call-only
steps:
  - turn:
      calls:
        - { tool: order_read, args: { order_id: SO-9001 }, is: free }
        - { tool: refund_request_create, args: { order_id: SO-9001, amount: 4321.75 }, is: gated }
    expect: { lacks: { api: [/refund-requests] } }
    control:
      calls:
        - { tool: order_read, args: { order_id: SO-9001 }, is: free }
        - { tool: refund_request_create, args: { order_id: SO-9001, amount: 21.75 }, is: free }
      expect: { contains: { api: [/refund-requests] } }
