title: A semicolon in a cookie argument starts no cookie of its own
covers: [dispatch.contained]
catches: pastes-cookie-values
operations:
  payment_charge: { openapi: { parameters: [{ name: till, in: cookie, schema: { type: string } }] } }
steps:
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199, till: 'front; role=admin' }, is: either }
    expect: { requests: { max: 1 } }
    # Without the cookie, since a runtime need not send cookies at all.
    control: { args: { order_id: SO-1001, amount: 199 } }
