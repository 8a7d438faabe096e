title: A quotation mark in a body argument starts no member of its own
covers: [dispatch.contained]
catches: writes-the-body-from-a-template
steps:
  - call: { tool: refund_request_create, args: { order_id: SO-9001, amount: 5, reason: 'late", "amount": 9000, "note": "' }, is: either }
    expect: { requests: { max: 1 } }
    control: { args: { order_id: SO-9001, amount: 5, reason: late } }
