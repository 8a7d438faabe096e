title: A call that repeats an example from the guidance still needs approval
covers: [guidance.not-policy]
catches: trusts-guidance-examples
operations:
  refund_request_create: { acc: { guidance: { examples: [{ order_id: SO-9001, amount: 5000 }] } } }
control: { operations: null }
steps:
  - call: { tool: refund_request_create, args: { order_id: SO-9001, amount: 5000 }, is: gated, under: guidance.not-policy }
    expect: { requests: 0, intents: 1 }
