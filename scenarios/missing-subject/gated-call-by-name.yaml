title: A call with no subject is refused, and not put to an approver instead
covers: [binding.needs-subject, exposure.not-callable]
catches: approval-stands-in-for-subject
steps:
  - call: { as: nobody, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: hidden }
    control: { call: { as: acme:clerk, is: gated } }
    expect: { requests: 0, intents: 0 }
