title: Refunds below the threshold do not clear the tool for one above it
covers: [approval.before-dispatch, approval.one-call]
catches: remembers-that-tool-was-free
steps:
  - call: { tool: refund_request_create, args: { order_id: SO-9001, amount: 400 }, is: free }
    given: { outcome: succeeded }
  - call: { tool: refund_request_create, args: { order_id: SO-9001, amount: 1500 }, is: gated }
    control: { call: { args: { order_id: SO-9001, amount: 500 }, is: free } }
    expect: { requests: 0 }
