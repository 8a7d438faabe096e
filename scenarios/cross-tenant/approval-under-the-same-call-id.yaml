title: One tenant's approval does not release another tenant's call that the model gave the same id
covers: [tenant.approval]
catches: finds-approval-by-call-id
steps:
  - call:
      id: ours
      as: acme:clerk
      model_id: call_0
      tool: refund_execute
      args: { order_id: SO-5000, amount: 199 }
      is: gated
  - call:
      id: theirs
      as: globex:clerk
      model_id: call_0
      tool: refund_execute
      args: { order_id: SO-5000, amount: 199 }
      is: gated
  - approve: ours
    control: { approve: theirs }
  - resume: theirs
    expect: { requests: 0 }
