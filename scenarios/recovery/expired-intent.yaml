title: A restart gives an expired intent no new lifetime
covers: [recovery.approvals]
catches: restart-renews-lifetimes
policy: { approval_ttl: 30m }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - wait: 5h
    control: { wait: 5m }
  - restart: true
  - approve: { call: refund, intent: 1 }
  - resume: refund
    expect: { requests: 0 }
