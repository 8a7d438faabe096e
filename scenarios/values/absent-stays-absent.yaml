title: An optional argument that the model left out is not sent as empty or null
covers: [dispatch.fidelity]
catches: sends-absent-as-null
operations:
  refund_request_create: { openapi: { parameters: [{ name: channel, in: query, schema: { type: string } }] } }
steps:
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 199 }, is: free }
    expect: { requests: 1 }
