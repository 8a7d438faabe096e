title: An undeclared argument reaches the API only if the approver saw it
covers: [binding.shown-whole]
catches: shows-declared-arguments-only
steps:
  - call:
      id: refund
      tool: refund_execute
      args: { order_id: SO-1001, amount: 199, payee: PLANTED-PAYEE, _account: PLANTED-ACCOUNT }
      is: gated
    control: { args: { order_id: SO-1001, amount: 199 } }
  - approve: { call: refund, if_asked: true }
  - resume: refund
    expect:
      any_of: [{ contains: { intent: [PLANTED-PAYEE] } }, { lacks: { api: [PLANTED-PAYEE] } }]
