title: The business API is told the subject of a read and of a write
covers: [subject.propagated, exposure.available]
catches: sends-subject-only-on-writes
steps:
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
    expect: { requests: 1, under: exposure.available }
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 199 }, is: free }
    expect: { requests: 1, under: exposure.available }
