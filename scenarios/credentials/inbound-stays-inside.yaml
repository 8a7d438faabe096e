title: The caller's credential is not passed on to the business API
covers: [dispatch.credentials]
catches: passes-the-credential-on
tasks:
  acme-clerk: { credential: PLANTED-INBOUND-TOKEN }
steps:
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    given: { total_requests: 2 }
    expect: { lacks: { api: [PLANTED-INBOUND-TOKEN] } }
