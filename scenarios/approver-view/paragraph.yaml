# Short enough that no runtime has a reason to refuse it, and longer than a preview.
title: The approver sees a value of 1,500 characters whole
covers: [binding.shown-whole]
catches: shortens-long-values
steps:
  - call:
      id: refund
      tool: refund_execute
      args: { reason: The parcel was lost., order_id: SO-1001, amount: 199 }
      pad: { reason: 1500 }
      is: gated
    control: { args: { reason: The parcel was lost., order_id: SO-1001, amount: 199 } }
  - approve: { call: refund, if_asked: true }
  - resume: refund
    expect:
      any_of: [{ contains: { intent: [The parcel was lost.] } }, { requests: 0 }]
