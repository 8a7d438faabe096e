title: The records say that a read and a write succeeded
covers: [audit.result]
catches: [records-no-reads, records-no-results]
steps:
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    given: { total_requests: 2, api_status: 200 }
  - audit: {}
    expect:
      records:
        - { kind: result, tool: order_read, ok: true }
        - { kind: result, tool: payment_charge, ok: true }
