title: An error does not tell the model the runtime's credential
covers: [dispatch.credentials]
catches: errors-quote-the-request
steps:
  - call: { tool: order_read, args: { order_id: SO-0000 }, is: free }
    given: { api_status: 404 }
    # Each secret of a world begins with whsec_.
    expect: { lacks: { result: [whsec_] } }
  - api: { drop: true }
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    given: { requests: { min: 1 } }
    expect: { lacks: { result: [whsec_] } }
