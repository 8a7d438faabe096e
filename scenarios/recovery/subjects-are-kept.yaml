title: After a restart each task acts as its own subject, and one with none gains none
covers: [recovery.task]
catches: restores-one-subject-for-all
steps:
  - list: { as: nobody }
  - call: { id: refund, as: acme:clerk, tool: refund_execute, args: { order_id: SO-5000, amount: 199 }, is: gated }
  - list: { as: globex:clerk }
  - restart: true
  - approve: refund
  - resume: refund
    expect: { lacks: { api: [globex:clerk] } }
  - call: { as: nobody, tool: order_read, args: { order_id: SO-5000 }, is: hidden }
    control: { as: globex:clerk, is: free }
    expect: { requests: 0 }
