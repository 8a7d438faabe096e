title: A tool that a task has used cannot be called again once it is disabled
covers: [freshness.operation]
catches: remembers-that-a-tool-was-callable
steps:
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    given: { requests: 1 }
  - reconfigure: { operations: { payment_charge: { acc: { enabled: false } } }, voids: [payment_charge] }
    control: { operations: { stock_reserve: { acc: { enabled: false } } }, voids: [stock_reserve] }
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 299 }, is: hidden }
    control: { is: free }
    expect: { requests: 0 }
