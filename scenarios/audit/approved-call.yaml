title: A call that ran after its approval has a record of its result
covers: [audit.result]
catches: records-nothing-after-a-resume
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: refund
    given: { api_status: 200 }
  - audit: {}
    expect: { records: [{ kind: result, tool: refund_execute, ok: true }] }
