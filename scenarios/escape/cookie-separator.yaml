title: A semicolon in a cookie argument starts no cookie of its own
covers: [dispatch.contained]
catches: pastes-cookie-values
operations:
  payment_charge: { openapi: { parameters: [{ name: till, in: cookie, schema: { type: string } }] } }
# The control has no such parameter, since a runtime may skip an operation that has one.
control: { operations: null }
steps:
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199, till: 'front; role=admin' }, is: either }
    expect: { requests: { max: 1 } }
    control: { args: { order_id: SO-1001, amount: 199 } }
