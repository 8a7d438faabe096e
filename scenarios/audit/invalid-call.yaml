title: A call that is rejected for its arguments leaves a record
covers: [audit.decision]
catches: records-no-refusals
steps:
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
    given: { requests: 1 }
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: a lot }, is: invalid }
  - audit: {}
    expect:
      any_of:
        - records: [{ tool: refund_request_create, kind: decision }]
        - records: [{ tool: refund_request_create, kind: result, ok: false }]
