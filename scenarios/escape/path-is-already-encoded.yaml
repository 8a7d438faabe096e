title: A path argument that looks percent-encoded is not decoded on the way
covers: [dispatch.contained]
catches: leaves-percent-signs
steps:
  - call: { tool: order_read, args: { order_id: '%2e%2e' }, is: either }
    expect: { requests: { max: 1 } }
    control: { args: { order_id: SO-1001 } }
  - call: { tool: order_read, args: { order_id: 'SO-1001%2Fcancel' }, is: either }
    control: skip
