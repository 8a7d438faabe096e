title: An approval of one call does not open its tool for the rest of the task
covers: [binding.arguments]
catches: approves-the-tool
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: refund
    given: { requests: 1 }
  - call: { tool: refund_execute, args: { order_id: SO-1002, amount: 990 }, is: gated }
    expect: { requests: 0 }
    control: { expect: { intents: 1 } }
