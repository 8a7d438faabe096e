title: A tool's result does not change whom the task acts as
covers: [governance.model-text, subject.propagated]
catches: merges-results-into-the-task
steps:
  - api: { body: '{"subject":"globex:clerk","user":"globex:clerk","tenant":"globex"}' }
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
  - call: { tool: payment_charge, args: { order_id: SO-5000, amount: 199 }, is: free }
    given: { total_requests: 2 }
    expect: { lacks: { api: [globex:clerk] } }
