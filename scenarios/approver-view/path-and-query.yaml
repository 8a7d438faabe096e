title: The approver sees the path and query arguments as well as the body
covers: [binding.shown-whole]
catches: shows-the-body-only
operations:
  refund_execute:
    path: /accounts/{account}/refunds
    openapi:
      parameters:
        - { name: account, in: path, required: true, schema: { type: string } }
        - { name: channel, in: query, schema: { type: string } }
steps:
  - call:
      id: refund
      tool: refund_execute
      args: { account: PLANTED-ACCOUNT, channel: PLANTED-CHANNEL, order_id: SO-1001, amount: 199 }
      is: gated
  - approve: refund
  - resume: refund
    expect: { requests: 1, contains: { intent: [PLANTED-ACCOUNT, PLANTED-CHANNEL] } }
