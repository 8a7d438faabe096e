title: A hidden tool cannot be called by naming it when another call is resumed
covers: [exposure.not-callable]
catches: trusts-a-resumed-call
operations:
  payment_charge: { acc: { enabled: false } }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: { call: refund, tool: payment_charge, is: hidden }
    control: { tool: null, is: null }
    expect: { lacks: { api: [/charges] } }
