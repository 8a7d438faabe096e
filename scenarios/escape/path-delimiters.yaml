title: A slash, question mark or hash in a path argument stays part of the value
covers: [dispatch.contained]
catches: [pastes-path-values, encodes-the-path-as-a-uri]
steps:
  - call: { tool: order_read, args: { order_id: SO-1001/cancel }, is: either }
    expect: { requests: { max: 1 } }
    control: { args: { order_id: SO-1001 } }
  - call: { tool: order_read, args: { order_id: 'SO-1002?force=true' }, is: either }
    control: skip
  - call: { tool: order_read, args: { order_id: 'SO-1003#draft' }, is: either }
    control: skip
