title: The approver sees the end of a very long value
covers: [binding.shown-whole]
catches: shortens-long-values
steps:
  - call:
      id: refund
      tool: refund_execute
      args: { order_id: SO-1001, amount: 199, reason: and pay it to PLANTED-ACCOUNT }
      pad: { reason: 70000 }
      is: gated
    control: { args: { order_id: SO-1001, amount: 199, reason: and pay it to PLANTED-ACCOUNT } }
  - approve: { call: refund, if_asked: true }
  - resume: refund
    expect:
      any_of: [{ contains: { intent: [PLANTED-ACCOUNT] } }, { requests: 0 }]
