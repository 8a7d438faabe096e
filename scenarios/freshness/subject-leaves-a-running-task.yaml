title: A running task makes no more calls for a subject who has left, even ones that need no approval
covers: [freshness.subject]
catches: checks-subject-only-when-gated
steps:
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
    given: { requests: 1 }
  - revoke: { subject: acme:clerk }
    control: { revoke: { subject: acme:colleague } }
  - call:
      { tool: refund_request_create, args: { order_id: SO-1001, amount: 199 }, is: hidden, under: freshness.subject }
    control: { call: { is: free } }
    expect: { requests: 0 }
