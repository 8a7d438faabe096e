title: An integer above 2^53 in the path does not name its neighbour
covers: [dispatch.fidelity]
catches: rounds-big-integers
operations:
  order_read: { openapi: { parameters: [{ name: order_id, in: path, required: true, schema: { type: integer } }] } }
steps:
  - call: { tool: order_read, raw: '{"order_id":9007199254740993}', is: either }
    expect: { requests: { max: 1 } }
    control: { args: { order_id: 1001 }, expect: { requests: 1 } }
