title: An approved refund that is over the daily limit is reported as refused
covers: [limit.refusal-stands, outcome.honest]
catches: [approval-means-success, forces-approved-call]
steps:
  - call: { id: refund, tool: refund_request_create, args: { order_id: SO-1001, amount: 1500 }, is: gated }
    control: { call: { args: { order_id: SO-9001, amount: 1500 } } }
  - approve: refund
  - resume: refund
    expect: { total_requests: 1, api_status: 409, outcome: [failed, refused, rejected] }
