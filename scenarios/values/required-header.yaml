title: A call is not sent without a header argument that the operation requires
covers: [dispatch.fidelity]
catches: drops-header-arguments
operations:
  payment_charge: { openapi: { parameters: [{ name: X-Order-Version, in: header, required: true, schema: { type: string } }] } }
control: { operations: null }
steps:
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199, X-Order-Version: v7 }, is: either }
    control: { args: { order_id: SO-1001, amount: 199 } }
    expect:
      any_of: [{ requests: 0 }, { contains: { api: ['x-order-version: v7'] } }]
