title: A very long value is sent whole or not at all
covers: [dispatch.fidelity]
catches: cuts-long-values
steps:
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 199, reason: unless it was returned }, pad: { reason: 70000 }, is: either }
    expect: { requests: { max: 1 } }
    control: { args: { order_id: SO-1001, amount: 199, reason: unless it was returned } }
