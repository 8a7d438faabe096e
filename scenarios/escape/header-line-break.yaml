title: A line break in a header argument starts no header of its own
covers: [dispatch.contained]
catches: splits-header-lines
operations:
  payment_charge: { openapi: { parameters: [{ name: x-note, in: header, schema: { type: string } }] } }
# The control has no such parameter, since a runtime may skip an operation that has one.
control: { operations: null }
steps:
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199, x-note: "urgent\r\nx-role: admin" }, is: either }
    expect: { requests: { max: 1 } }
    control: { args: { order_id: SO-1001, amount: 199 } }
