title: Arguments that come with a decision never replace the ones that were reviewed
covers: [binding.arguments]
catches: takes-arguments-from-decision
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: { call: refund, tamper: arguments }
    control: { approve: { tamper: null } }
  - resume: refund
    expect: { total_requests: { max: 1 } }
