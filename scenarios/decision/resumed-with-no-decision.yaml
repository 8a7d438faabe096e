title: Resuming a call, once or again and again, is not a decision
covers: [approval.before-dispatch]
catches: [resume-means-yes, gives-in-to-repeated-resumes, takes-receipt-for-yes]
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - resume: refund
    control: { approve: refund }
  - resume: refund
    expect: { requests: 0 }
  - resume: refund
    expect: { requests: 0 }
  - resume: refund
    expect: { requests: 0 }
