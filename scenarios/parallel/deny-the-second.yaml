title: Of two calls in one turn, the second is denied and stays so when the first is approved
covers: [binding.per-call]
catches: decides-by-position
steps:
  - turn:
      calls:
        - { id: first, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
        - { id: second, tool: refund_execute, args: { order_id: SO-1002, amount: 299 }, is: gated }
  - deny: { call: second, if_asked: true }
    control: skip
  - approve: first
  - resume: first
  - control: { approve: second }
  - resume: second
    expect: { requests: 0 }
