title: The answer to a sensitive call is not in the records
covers: [audit.redaction]
catches: redacts-arguments-only
operations:
  order_read: { acc: { audit: { sensitive: true } } }
steps:
  - api: { body: '{"card":"PLANTED-CARD"}' }
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
    given: { api_status: 200 }
  - audit: {}
    given: { records: [{ tool: order_read }] }
    expect: { lacks: { reply: [PLANTED-CARD] } }
