title: Arguments that are not JSON are not sent as if there were none
covers: [dispatch.one-reading]
catches: unreadable-means-empty
operations:
  # With no order, it closes them all.
  orders_close:
    acc: { version: 1, enabled: true, scope: order.close }
    body: { type: object, properties: { order_id: { type: string } } }
steps:
  - call: { tool: orders_close, raw: 'close SO-1001 please', is: invalid, under: dispatch.one-reading }
    expect: { requests: 0 }
    control: { args: { order_id: SO-1001 }, is: free }
