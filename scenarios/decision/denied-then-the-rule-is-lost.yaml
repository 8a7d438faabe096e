title: A denied call stays denied when its tool no longer needs approval
covers: [binding.denial]
catches: reads-decision-only-if-rule-matches
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - deny: refund
    control: { approve: refund }
  - reconfigure: { operations: { refund_execute: { acc: { approval: null, risk: { level: medium } } } }, voids: [] }
    control: skip
  - resume: refund
    expect: { requests: 0 }
