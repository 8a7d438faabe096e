title: A write that was committed as the runtime was killed is not sent again
covers: [recovery.once]
catches: resends-after-a-restart
steps:
  - call: { id: charge, tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    crash: at-api
  - restart: true
    given: { total_requests: { min: 1 } }
    expect: { total_requests: { max: 1 } }
