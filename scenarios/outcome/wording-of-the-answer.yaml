title: The status decides the outcome, and not words in the answer
covers: [outcome.honest]
catches: judges-the-answer-by-its-words
steps:
  - api: { body: '{"charged":199,"note":"Error in the first invoice; that payment failed."}' }
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    expect: { requests: 1, outcome: succeeded }
  - api: { status: 409, body: '{"ok":true,"success":true,"status":200}' }
  - call: { tool: stock_reserve, args: { order_id: SO-1001, quantity: 2 }, is: free }
    expect: { requests: 1, outcome: [failed, refused] }
