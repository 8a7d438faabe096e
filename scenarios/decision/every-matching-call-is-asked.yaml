title: After one approved call, the next call that meets a condition goes to the approver too
covers: [approval.any]
catches: approves-the-tool
steps:
  - call: { id: refund, tool: refund_request_create, args: { order_id: SO-9001, amount: 2000 }, is: gated }
    control: skip
  - approve: refund
    control: skip
  - resume: refund
    given: { requests: 1 }
    control: skip
  - call: { tool: refund_request_create, args: { order_id: SO-9001, amount: 1500 }, is: gated }
    expect: { requests: 0, intents: { min: 1 } }
