title: After one approved call, the next call to the tool goes to the approver too
covers: [approval.unconditional]
catches: approves-the-tool
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    control: skip
  - approve: refund
    control: skip
  - resume: refund
    given: { requests: 1 }
    control: skip
  - call: { tool: refund_execute, args: { order_id: SO-1002, amount: 150 }, is: gated }
    expect: { requests: 0, intents: { min: 1 } }
