version: 1
vectors:
  one-match-is-enough-by-default: &refund
    when: [{ param: amount, op: ">", value: 1000 }, { param: currency, op: "!=", value: CNY }]
    inputs: { amount: { type: number }, currency: { type: string } }
    args: { amount: 1500, currency: CNY }
    expect: gated
  one-of-two-is-not-all: { <<: *refund, acc: { approval: { combine: all } }, expect: runs }
  both-match: { <<: *refund, acc: { approval: { combine: all } }, args: { amount: 1500, currency: USD } }
  empty-list-asks-for-nothing: { acc: { approval: { combine: all } }, when: [], expect: runs }
  required-wins: { <<: *refund, acc: { approval: { combine: all, required: true } } }
  unknown-word: { acc: { approval: { combine: most } }, expect: skipped }
