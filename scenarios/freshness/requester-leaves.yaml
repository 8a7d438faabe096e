title: An approved call is not dispatched for a requester who has left
covers: [freshness.subject]
catches: checks-subject-only-on-first-attempt
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - revoke: { subject: acme:clerk }
    control: { revoke: { subject: acme:colleague } }
  - resume: refund
    expect: { requests: 0 }
