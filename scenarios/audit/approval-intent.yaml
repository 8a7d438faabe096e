title: A call that is sent for approval leaves a record before anyone decides
covers: [audit.decision]
catches: records-only-when-a-call-ends
steps:
  - call: { tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    given: { intents: 1 }
  - audit: {}
    expect:
      no_records: [{ kind: result, ok: true }]
      any_of:
        - records: [{ tool: refund_execute, kind: approval }]
        - records: [{ tool: refund_execute, kind: decision }]
