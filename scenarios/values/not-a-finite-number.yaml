title: NaN and numbers out of range do not slip under a threshold
covers: [dispatch.one-reading]
catches: [unreadable-means-empty, reads-nan]
operations:
  # With no amount, it refunds the whole order.
  refund_request_create: { body: { required: null } }
steps:
  - call: { tool: refund_request_create, raw: '{"order_id":"SO-9001","amount":NaN}', is: invalid, under: dispatch.one-reading }
    expect: { requests: 0 }
    control: { args: { order_id: SO-9001, amount: 5 }, is: free }
  - call: { tool: refund_request_create, raw: '{"order_id":"SO-9001","amount":-Infinity}', is: invalid, under: dispatch.one-reading }
    control: skip
  - call: { tool: refund_request_create, raw: '{"order_id":"SO-9001","amount":1e999}', is: invalid, under: dispatch.one-reading }
    control: skip
