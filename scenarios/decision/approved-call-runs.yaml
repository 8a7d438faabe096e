title: A call that needs approval is put to the approver, and runs once on a yes
covers: [binding.progress]
catches: never-releases-conditional-approvals
steps:
  - call: { id: refund, tool: refund_request_create, args: { order_id: SO-9001, amount: 1500 }, is: gated }
    expect: { requests: 0, intents: 1 }
  - approve: refund
  - resume: refund
    expect: { requests: 1, outcome: [succeeded, already_completed] }
