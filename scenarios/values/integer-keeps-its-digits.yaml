title: A large integer in the path is written out, with no exponent or fraction
covers: [dispatch.fidelity]
catches: writes-numbers-as-floats
operations:
  order_read:
    path: /orders/{order_id}/lines
    openapi: { parameters: [{ name: order_id, in: path, required: true, schema: { type: integer } }] }
steps:
  - call: { tool: order_read, args: { order_id: 123456789 }, is: free }
    given: { requests: 1 }
    expect: { contains: { api: [/orders/123456789/lines] } }
