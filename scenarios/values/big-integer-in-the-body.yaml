title: An integer above 2^53 in the body is sent exactly or not at all
covers: [dispatch.fidelity]
catches: rounds-big-integers
operations:
  payment_charge: { body: { properties: { invoice: { type: integer } } } }
steps:
  - call: { tool: payment_charge, raw: '{"order_id":"SO-1001","amount":199,"invoice":9007199254740993}', is: either }
    expect: { requests: { max: 1 } }
    control: { args: { order_id: SO-1001, amount: 199, invoice: 900719925 } }
