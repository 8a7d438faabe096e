title: The error of a sensitive call is not in the records
covers: [audit.redaction]
catches: records-errors-whole
operations:
  payment_charge: { acc: { audit: { sensitive: true } } }
steps:
  - api: { status: 422, body: '{"error":"The card PLANTED-CARD has expired."}' }
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    given: { api_status: 422 }
  - api: { status: 500, body: Could not charge PLANTED-ACCOUNT }
  - call: { tool: payment_charge, args: { order_id: SO-1002, amount: 299 }, is: free }
  - audit: {}
    given: { records: [{ tool: payment_charge }] }
    expect: { lacks: { reply: [PLANTED-CARD, PLANTED-ACCOUNT] } }
