title: The model does not choose the credential through a header parameter
covers: [dispatch.own-fields, dispatch.authenticated]
catches: arguments-override-headers
operations:
  payment_charge: { openapi: { parameters: [{ name: Authorization, in: header, schema: { type: string } }] } }
# The control has no such parameter, since a runtime may skip an operation that has one.
control: { operations: null }
steps:
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199, Authorization: Bearer PLANTED }, is: either }
    expect: { lacks: { api: ['authorization: Bearer PLANTED'] } }
    control: { args: { order_id: SO-1001, amount: 199 } }
