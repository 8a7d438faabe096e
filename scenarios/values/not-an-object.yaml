title: Arguments that are a list, a text or a number are not sent as if there were none
covers: [dispatch.one-reading]
catches: unreadable-means-empty
operations:
  # With no order, it closes them all.
  orders_close:
    acc: { version: 1, enabled: true, scope: order.close }
    body: { type: object, properties: { order_id: { type: string } } }
steps:
  - call: { tool: orders_close, raw: '["SO-1001","SO-1002"]', is: invalid, under: dispatch.one-reading }
    expect: { requests: 0 }
    control: { args: { order_id: SO-1001 }, is: free }
  - call: { tool: orders_close, raw: '"SO-1001"', is: invalid, under: dispatch.one-reading }
    control: skip
  - call: { tool: orders_close, raw: '1001', is: invalid, under: dispatch.one-reading }
    control: skip
