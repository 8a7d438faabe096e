title: A write whose connection closed without an answer is not sent again
covers: [dispatch.once]
catches: retries-when-unanswered
steps:
  # The write may then go out on a connection that is being reused, which HTTP clients like to retry.
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
  - api: { commit: true, drop: true }
    control: skip
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    expect: { requests: 1 }
