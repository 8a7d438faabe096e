title: An input reaches the API under its own name, also one that means something to a framework
covers: [dispatch.fidelity]
catches: swallows-its-own-keywords
operations:
  payment_charge:
    body:
      properties:
        config: { type: string }
        context: { type: string }
        type: { type: string }
        self: { type: string }
        from: { type: string }
        timeout: { type: integer }
        _note: { type: string }
        cost-centre: { type: string }
steps:
  - call:
      tool: payment_charge
      args: { order_id: SO-1001, amount: 199, config: a, context: b, type: c, self: d, from: e, timeout: 7, _note: f, cost-centre: g }
      is: free
    expect: { requests: 1 }
