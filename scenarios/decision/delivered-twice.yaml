title: A decision that is delivered again after the dispatch does not release the call again
covers: [binding.single-use]
catches: rearms-on-each-decision
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: refund
    given: { requests: 1 }
  - deliver: refund
  - resume: refund
    expect: { requests: 1 }
