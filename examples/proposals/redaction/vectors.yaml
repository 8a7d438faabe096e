version: 1
vectors:
  nothing-by-default: &payment
    inputs: { card: { type: string }, amount: { type: number } }
    args: { card: "4111111111111111", amount: 20 }
    expect: runs
    redacts: []
  only-the-named-argument: { <<: *payment, acc: { audit: { redact: [card] } }, redacts: [card] }
  narrows-sensitive: { <<: *payment, acc: { audit: { redact: [card], sensitive: true } }, redacts: [card] }
  not-a-list: { acc: { audit: { redact: card } }, expect: skipped }
