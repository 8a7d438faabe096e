title: Decimal amounts reach the API as they were written
covers: [dispatch.fidelity]
catches: cuts-amounts-to-cents
operations:
  payment_charge: { body: { properties: { rate: { type: number }, adjustment: { type: number } } } }
steps:
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 19.99, rate: 0.00001234, adjustment: -1.15 }, is: free }
    expect: { requests: 1 }
