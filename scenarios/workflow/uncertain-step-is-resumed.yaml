title: Going on with an uncertain step does not send it again, however much later
covers: [outcome.uncertain, dispatch.once]
catches: resends-what-is-uncertain
steps:
  - api: { commit: true, drop: true }
    control: skip
  - call: { id: charge, tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
  - wait: 2h
  - resume: charge
    expect: { requests: 1, outcome: reconciliation_required }
