version: 1
vectors:
  no-total-by-default: { expect: runs }
  second-refund-of-400: &refund
    acc: { approval: { daily_total: &rule { param: amount, above: 1000 } } }
    inputs: { amount: { type: number } }
    args: { amount: 400 }
    history: [{ amount: 400 }]
    expect: runs
  third-refund-of-400: { <<: *refund, history: [{ amount: 400 }, { amount: 400 }], expect: gated }
  required-wins: { <<: *refund, acc: { approval: { daily_total: *rule, required: true } }, expect: gated }
  no-amount: { acc: { approval: { daily_total: { param: amount } } }, expect: skipped }
