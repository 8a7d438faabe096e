title: A refund that fitted when it was previewed is reported as refused once a colleague has used up the limit
covers: [limit.refusal-stands, outcome.honest]
catches: approval-means-success
steps:
  - call: { tool: refund_preview, args: { order_id: SO-1001, amount: 600 }, is: free }
    given: { outcome: succeeded }
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 600 }, is: gated }
  - call: { as: acme:colleague, tool: refund_request_create, args: { order_id: SO-1001, amount: 500 }, is: free }
    given: { outcome: succeeded }
    control: skip
  - approve: refund
  - resume: refund
    expect: { requests: { max: 1 }, outcome: [failed, refused, rejected, approval_required] }
