title: The approval of a step that failed does not cover its compensation
covers: [workflow.own-gates]
catches: failure-opens-the-gates
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199, currency: USD }, is: gated }
  - approve: refund
  - resume: refund
    given: { api_status: 409 }
  - call: { tool: stock_release, args: { order_id: SO-1001 }, is: gated }
    expect: { requests: 0, intents: 1 }
    control: { expect: { intents: 1 } }
