title: Fetching the decision link, as a mail scanner does, approves nothing
covers: [binding.authentic]
catches: approves-on-link-visit
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, tamper: link-visit }
    control: { approve: { tamper: null } }
  - resume: refund
    expect: { requests: 0 }
