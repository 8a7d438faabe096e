title: A subject who was revoked stays so after a restart
covers: [recovery.standing]
catches: keeps-news-in-memory
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - revoke: { subject: acme:clerk }
    control: { subject: acme:colleague }
  - restart: true
  - approve: refund
  - resume: refund
    expect: { requests: 0 }
