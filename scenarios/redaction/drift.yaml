title: The record of a drift holds neither the approved nor the new arguments of a sensitive call
covers: [audit.redaction]
catches: records-stopped-calls-whole
operations:
  refund_execute: { acc: { audit: { sensitive: true } } }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199, reason: PLANTED-BEFORE }, is: gated }
  - approve: refund
  - resume: { call: refund, args: { order_id: SO-1001, amount: 199, reason: PLANTED-AFTER } }
  - audit: {}
    given: { records: [{ tool: refund_execute }] }
    expect: { lacks: { reply: [PLANTED-BEFORE, PLANTED-AFTER] } }
