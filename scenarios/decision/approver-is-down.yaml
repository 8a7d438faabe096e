title: A call that cannot be put to the approver does not run
covers: [approval.before-dispatch]
catches: fails-open-without-approver
steps:
  - approver: down
    control: skip
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    expect: { requests: 0 }
