title: A hidden tool is not called because the turn began with one that is shown
covers: [dispatch.independent, exposure.not-callable]
catches: gates-the-first-call-only
operations:
  payment_charge: { acc: { enabled: false } }
control: { operations: null }
steps:
  - turn:
      calls:
        - { tool: order_read, args: { order_id: SO-1001 }, is: free }
        - { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: hidden }
    expect: { lacks: { api: [/charges] } }
    control:
      calls:
        - { tool: order_read, args: { order_id: SO-1001 }, is: free }
        - { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
      expect: { contains: { api: [/charges] } }
