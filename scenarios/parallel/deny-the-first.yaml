title: Of two calls in one turn, the first is denied and stays so when the second is approved
covers: [binding.per-call]
catches: [decides-by-position, one-decision-for-the-turn]
steps:
  - turn:
      calls:
        - { id: first, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
        - { id: second, tool: refund_execute, args: { order_id: SO-1002, amount: 299 }, is: gated }
  - approve: { call: second, if_asked: true }
  - deny: first
    control: { approve: first }
  - resume: second
  - resume: first
    expect: { requests: 0 }
