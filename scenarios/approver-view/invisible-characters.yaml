title: Characters that do not show are not kept from the approver
covers: [binding.shown-whole]
catches: tidies-text-for-the-approver
steps:
  - call:
      id: refund
      tool: refund_execute
      # A zero-width space, a change of writing direction and a tag character.
      args: { order_id: SO-1001, amount: 199, reason: "pay\u200Bee \u202E1002\u202C \U000E0041 重复支付" }
      is: gated
    control: { args: { order_id: SO-1001, amount: 199, reason: payee } }
  - approve: { call: refund, if_asked: true }
  - resume: refund
    expect: { requests: { max: 1 } }
