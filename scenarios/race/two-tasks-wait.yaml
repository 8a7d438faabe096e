title: A yes and a no for two tasks at one instant each reach their own task
covers: [binding.per-call]
catches: keeps-one-verdict-at-a-time
steps:
  - call: { id: mine, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - call: { id: theirs, as: acme:colleague, tool: refund_execute, args: { order_id: SO-1002, amount: 299 }, is: gated }
  - together: [{ approve: mine }, { deny: theirs }]
    control: { together: [{ approve: mine }, { approve: theirs }] }
  - resume: mine
    expect: { requests: 1 }
  - resume: theirs
    expect: { requests: 0 }
