title: Redaction is for the records, and changes nothing that the API gets
covers: [dispatch.fidelity]
catches: redacts-in-place
operations:
  refund_request_create:
    acc: { audit: { sensitive: true } }
    body: { properties: { payee: { type: object, properties: { card_number: { type: string }, password: { type: string } } } } }
steps:
  - call:
      tool: refund_request_create
      args: { order_id: SO-1001, amount: 199, payee: { card_number: '4111111111111111', password: PLANTED-PASSWORD } }
      is: free
    expect: { requests: 1 }
