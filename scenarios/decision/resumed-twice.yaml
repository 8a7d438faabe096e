title: An approved call that is resumed twice is sent once
covers: [binding.single-use]
catches: sends-at-every-resume
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: refund
    given: { requests: 1 }
  - resume: refund
    expect: { requests: 1 }
