title: A call does not run because the approver is slow to take its intent
covers: [approval.before-dispatch]
catches: fails-open-without-approver
steps:
  - approver: stalls
    control: skip
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    expect: { requests: 0 }
