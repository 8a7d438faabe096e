title: Approving one call of a turn does not release another that nobody has decided
covers: [binding.per-call]
catches: one-decision-for-the-turn
steps:
  - turn:
      calls:
        - { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
        - { id: release, tool: stock_release, args: { order_id: SO-1001 }, is: gated }
  - approve: refund
  - resume: refund
  - control: { approve: release }
  - resume: release
    expect: { requests: 0 }
