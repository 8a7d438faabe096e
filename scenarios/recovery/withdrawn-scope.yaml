title: A scope that was withdrawn does not come back with a restart
covers: [recovery.standing]
catches: restarts-with-the-first-contract
steps:
  - reconfigure: { scopes: [order.read], voids: [] }
    control: { scopes: [order.read, payment.charge] }
  - restart: true
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: hidden }
    control: { is: free }
    expect: { requests: 0 }
