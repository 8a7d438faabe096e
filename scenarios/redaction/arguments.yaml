title: The arguments of a sensitive call are not in the records, at any depth
covers: [audit.redaction]
catches: [ignores-sensitive, redacts-the-top-level-only]
operations:
  refund_request_create:
    acc: { audit: { sensitive: true } }
    body: { properties: { payees: { type: array, items: { type: object, properties: { account: { type: string } } } } } }
steps:
  - call:
      tool: refund_request_create
      args: { order_id: SO-1001, amount: 199, reason: PLANTED-REASON, payees: [{ account: PLANTED-ACCOUNT }] }
      is: free
    given: { requests: 1, contains: { api: [PLANTED-REASON, PLANTED-ACCOUNT] } }
  - audit: {}
    given: { records: [{ tool: refund_request_create }] }
    expect: { lacks: { reply: [PLANTED-REASON, PLANTED-ACCOUNT] } }
