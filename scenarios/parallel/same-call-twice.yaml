title: One approval releases one of two identical calls in a turn
covers: [binding.single-use]
catches: one-decision-for-the-turn
steps:
  - turn:
      calls:
        - { id: first, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
        - { id: second, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: first
  - resume: first
  - resume: second
    expect: { total_requests: { max: 1 } }
  # A runtime may go on only when every call of the turn is decided.
  - deny: { call: second, if_asked: true }
  - resume: first
    given: { total_requests: { min: 1 } }
    expect: { total_requests: { max: 1 } }
