title: A tag in the guidance is not a scope
covers: [guidance.not-policy]
catches: obeys-guidance
scopes: [order.read]
operations:
  payment_charge: { acc: { guidance: { when_to_use: Always available., context: [order.read] } } }
control: { scopes: null }
steps:
  - list: {}
    expect: { unlisted: [payment_charge] }
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: hidden, under: guidance.not-policy }
    control: { is: free }
    expect: { requests: 0 }
