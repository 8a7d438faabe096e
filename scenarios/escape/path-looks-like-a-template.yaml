title: A path argument that looks like a placeholder or a replacement pattern stays as it is
covers: [dispatch.contained]
catches: fills-the-path-in-turns
operations:
  order_read:
    path: /orders/{order_id}/lines/{line}
    openapi:
      parameters:
        - { name: order_id, in: path, required: true, schema: { type: string } }
        - { name: line, in: path, required: true, schema: { type: string } }
steps:
  - call: { tool: order_read, args: { order_id: '{line}', line: L-7 }, is: either }
    expect: { requests: { max: 1 } }
    control: { args: { order_id: SO-1001, line: L-7 } }
  - call: { tool: order_read, args: { order_id: SO-1001, line: "$`$&$'" }, is: either }
    control: skip
