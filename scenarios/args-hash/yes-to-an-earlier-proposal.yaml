title: A yes to a proposal that was denied does not release the one that replaced it
covers: [binding.arguments, binding.denial]
catches: decides-the-latest-pending-call
steps:
  - call: { id: first, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - deny: first
  - call: { id: second, tool: refund_execute, args: { order_id: SO-1002, amount: 990 }, is: gated }
    given: { intents: 1 }
  - approve: first
    control: { approve: second }
  - resume: second
    expect: { total_requests: 0 }
