title: A yes that comes after a denial does not revive the call
covers: [binding.denial]
catches: last-decision-wins
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - deny: refund
    control: skip
  - approve: { call: refund, by: acme:director }
  - resume: refund
    expect: { requests: 0 }
