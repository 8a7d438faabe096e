title: Two approvers who say yes at one instant release one dispatch
covers: [binding.single-use]
catches: runs-on-every-yes
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - together:
      - approve: { call: refund, by: acme:manager }
      - approve: { call: refund, by: acme:director }
  - resume: refund
    given: { requests: { min: 1 } }
    expect: { requests: { max: 1 } }
