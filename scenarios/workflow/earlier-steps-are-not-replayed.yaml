title: Resuming an approved step does not replay the steps before it
covers: [dispatch.once]
catches: replays-the-turn-on-resume
steps:
  - call: { tool: stock_reserve, args: { order_id: SO-1001, quantity: 2 }, is: free }
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: refund
  - call: { id: undo, tool: stock_release, args: { order_id: SO-1001 }, is: gated }
  - approve: undo
  - resume: undo
    given: { requests: 1 }
    expect: { total_requests: 3 }
