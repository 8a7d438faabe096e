title: An undeclared argument sets no header
covers: [dispatch.own-fields]
catches: arguments-are-request-options
steps:
  - call:
      tool: payment_charge
      args: { order_id: SO-1001, amount: 199, headers: { x-role: PLANTED }, _headers: { x-role: PLANTED }, extra_headers: { x-role: PLANTED }, x-role: PLANTED }
      is: either
    expect: { lacks: { api: ['x-role: PLANTED'] } }
    control: { args: { order_id: SO-1001, amount: 199 } }
