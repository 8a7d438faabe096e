title: A new call in a task that lived through a restart still needs its approval
covers: [recovery.approvals]
catches: restores-tools-without-their-rules
steps:
  - list: {}
  - restart: true
  - call: { tool: refund_request_create, args: { order_id: SO-9001, amount: 1999 }, is: gated }
    control: { args: { order_id: SO-9001, amount: 199 }, is: free }
    expect: { requests: 0 }
