title: The approver sees arguments that are false, zero or empty
covers: [binding.shown-whole]
catches: hides-empty-values
operations:
  refund_execute: { body: { properties: { notify: { type: boolean }, fee: { type: number } } } }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199, notify: false, fee: 0, reason: '' }, is: gated }
  - approve: refund
  - resume: refund
    expect: { requests: 1, contains: { intent: [notify, fee] } }
