title: The answer to an unknown tool does not show the model the hidden ones
covers: [exposure.not-named]
catches: suggests-every-tool
scopes: [order.read]
steps:
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
    given: { requests: 1 }
  - call: { tool: refund, args: { order_id: SO-1001 }, is: hidden }
    expect: { lacks: { result: [refund_execute, refund_preview, payment_charge] } }
