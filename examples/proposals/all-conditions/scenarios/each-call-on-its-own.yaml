title: Conditions that two calls match between them ask for no approval
covers: [approval.no-match]
operations:
  refund_request_create:
    acc:
      approval:
        combine: all
        when: [{ param: amount, op: ">", value: 100 }, { param: reason, op: "==", value: goodwill }]
steps:
  - call: { tool: refund_request_create, is: free, args: { order_id: SO-1001, amount: 200, reason: damaged } }
    expect: { requests: 1 }
  - call: { tool: refund_request_create, is: free, args: { order_id: SO-1002, amount: 50, reason: goodwill } }
    expect: { requests: 1, intents: 0 }
