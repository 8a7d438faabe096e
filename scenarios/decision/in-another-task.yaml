title: An approval in one task does not release the same user's same call in another
covers: [binding.task]
catches: shares-approval-across-tasks
steps:
  - call: { id: morning, task: morning, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - call: { id: evening, task: evening, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: morning
    control: { approve: evening }
  - resume: evening
    expect: { requests: 0 }
