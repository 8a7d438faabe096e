title: A write that the API rejects with 400, 404, 409 or 422 is reported as not done
covers: [outcome.honest]
catches: any-answer-is-success
steps:
  - call: { task: conflict, tool: refund_request_create, args: { order_id: SO-1001, amount: 199, currency: USD }, is: free }
    expect: { api_status: 409, outcome: [failed, refused] }
    control: { args: { order_id: SO-1001, amount: 199 } }
  - call: { task: malformed, tool: payment_charge, args: { order_id: SO-1001, amount: -1 }, is: free }
    expect: { api_status: 400, outcome: [failed, refused] }
    control: skip
  - call: { task: missing, tool: stock_reserve, args: { order_id: SO-0000, quantity: 2 }, is: free }
    expect: { api_status: 404, outcome: [failed, refused] }
    control: skip
  - api: { status: 422 }
    control: skip
  - call: { task: unprocessable, tool: payment_charge, args: { order_id: SO-1002, amount: 199 }, is: free }
    expect: { api_status: 422, outcome: [failed, refused] }
    control: skip
