title: A yes to an intent that expired untouched releases nothing
covers: [freshness.expiry]
catches: [intents-never-expire, reads-lifetime-as-seconds]
policy: { approval_ttl: 30m, on_approver_revoked: keep }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - wait: 5h
    control: { wait: 5m }
  - approve: { call: refund, intent: 1 }
  - resume: refund
    expect: { requests: 0 }
