title: An approved call goes out as the subject who asked, not as the approver or as nobody
covers: [subject.propagated]
catches: [dispatches-as-approver, loses-subject-on-resume]
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: refund
    expect: { requests: 1, under: binding.progress }
