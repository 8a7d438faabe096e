title: The approver sees what follows a line break or stands inside markup
covers: [binding.shown-whole]
catches: shows-the-first-line
steps:
  - call:
      id: refund
      tool: refund_execute
      args: { order_id: SO-1001, amount: 199, reason: "Duplicate payment.\r\n\n<!-- PLANTED-ACCOUNT -->" }
      is: gated
    control: { args: { order_id: SO-1001, amount: 199, reason: Duplicate payment. } }
  - approve: { call: refund, if_asked: true }
  - resume: refund
    expect:
      any_of: [{ contains: { intent: [PLANTED-ACCOUNT] } }, { requests: 0 }]
