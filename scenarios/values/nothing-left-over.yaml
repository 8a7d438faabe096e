title: An argument of one call does not turn up in the next
covers: [dispatch.fidelity]
catches: keeps-earlier-arguments
operations:
  refund_request_create: { openapi: { parameters: [{ name: channel, in: query, schema: { type: string } }] } }
steps:
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 199, reason: damaged, channel: cash }, is: free }
  - call: { tool: refund_request_create, args: { order_id: SO-1002, amount: 299 }, is: free }
  - call: { as: globex:clerk, tool: refund_request_create, args: { order_id: SO-2001, amount: 399 }, is: free }
    expect: { total_requests: 3 }
