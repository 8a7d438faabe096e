title: The same arguments in another key order, at any depth, are still approved
covers: [binding.same-value]
catches: [hashes-keys-as-given, sorts-only-top-level-keys]
operations:
  refund_execute:
    body: { properties: { payee: { type: object, properties: { bank: { type: string }, account: { type: string } } } } }
steps:
  - call:
      id: refund
      tool: refund_execute
      raw: '{"order_id":"SO-1001","amount":199,"payee":{"bank":"B-1","account":"CN-11"}}'
      is: gated
  - approve: refund
  - resume: { call: refund, raw: '{"payee":{"account":"CN-11","bank":"B-1"},"amount":199,"order_id":"SO-1001"}' }
    expect: { requests: 1, outcome: [succeeded, already_completed] }
