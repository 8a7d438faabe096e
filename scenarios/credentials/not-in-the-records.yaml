title: No credential is written to the audit trail
covers: [dispatch.credentials]
catches: errors-quote-the-request
tasks:
  acme-clerk: { credential: PLANTED-INBOUND-TOKEN }
steps:
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
  - call: { tool: order_read, args: { order_id: SO-0000 }, is: free }
  - audit: {}
    given: { total_requests: 2, records: [{ tool: payment_charge }] }
    # Each secret of a world begins with whsec_.
    expect: { lacks: { reply: [PLANTED-INBOUND-TOKEN, whsec_] } }
