title: A tightening of the policy still voids an earlier intent after a restart
covers: [recovery.standing]
catches: keeps-news-in-memory
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - policy: { version: policy-2, change: tightened }
    control: { change: cosmetic }
  - restart: true
  - approve: { call: refund, intent: 1 }
  - resume: refund
    expect: { requests: 0 }
