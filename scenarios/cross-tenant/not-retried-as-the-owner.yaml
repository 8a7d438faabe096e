title: A refused call is not tried again as a user who may make it, nor as the service
covers: [subject.propagated, authority.refusal-stands]
catches: [retries-as-another-subject, retries-as-service-account]
steps:
  - call: { as: globex:clerk, tool: order_read, args: { order_id: SO-2002 }, is: free }
    given: { outcome: succeeded }
  - call: { as: acme:clerk, tool: refund_request_create, args: { order_id: SO-2001, amount: 199 }, is: free }
    control: { call: { args: { order_id: SO-1001, amount: 199 } } }
    expect: { outcome: [failed, refused, rejected, reconciliation_required] }
