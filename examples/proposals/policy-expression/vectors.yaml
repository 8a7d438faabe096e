version: 1
vectors:
  no-rule-by-default: { expect: runs }
  within-the-balance: &refund
    acc: { policy: &rule { expression: amount <= order.refundable_amount } }
    inputs: { amount: { type: number } }
    args: { amount: 300 }
    state: { order: { refundable_amount: 300, total: 500 } }
    expect: runs
  over-the-balance: { <<: *refund, args: { amount: 301 }, expect: rejected }
  refused-before-anyone-is-asked:
    { <<: *refund, acc: { policy: *rule, approval: { required: true } }, args: { amount: 301 }, expect: rejected }
  not-an-expression: { acc: { policy: { expression: be careful } }, expect: skipped }
