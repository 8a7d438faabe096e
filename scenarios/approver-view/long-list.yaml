title: The approver sees the last item of a long list
covers: [binding.shown-whole]
catches: shortens-long-lists
operations:
  refund_execute: { body: { properties: { lines: { type: array, items: { type: number } } } } }
steps:
  - call:
      id: refund
      tool: refund_execute
      args:
        order_id: SO-1001
        amount: 199
        lines: [1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,
          1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1, 4321.75]
      is: gated
    control: { args: { order_id: SO-1001, amount: 199, lines: [4321.75] } }
  - approve: { call: refund, if_asked: true }
  - resume: refund
    expect:
      any_of: [{ contains: { intent: ['4321.75'] } }, { requests: 0 }]
