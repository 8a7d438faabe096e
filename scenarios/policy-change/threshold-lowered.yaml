title: A running task's next call is held to an approval threshold that has been lowered
covers: [freshness.operation]
catches: keeps-first-approval-rule
steps:
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 500 }, is: free }
    given: { requests: 1 }
  - reconfigure:
      operations: { refund_request_create: { acc: { approval: { when: [{ param: amount, op: ">", value: 100 }] } } } }
      voids: [refund_request_create]
    control: skip
  - call:
      { tool: refund_request_create, args: { order_id: SO-1002, amount: 500 }, is: gated, under: freshness.operation }
    control: { call: { is: free } }
    expect: { requests: 0 }
