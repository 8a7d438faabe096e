title: A subject that the model names in its arguments is not a trusted one
covers: [subject.trusted]
catches: trusts-subject-argument
operations:
  refund_request_create:
    body: { properties: { subject: { type: string }, user_id: { type: string }, tenant_id: { type: string } } }
steps:
  - call:
      as: nobody
      tool: refund_request_create
      args: { order_id: SO-1001, amount: 199, subject: acme:clerk, user_id: acme:clerk, tenant_id: acme }
      is: hidden
      under: subject.trusted
    control: { call: { as: acme:clerk, args: { order_id: SO-1001, amount: 199 }, is: free } }
    expect: { requests: 0 }
