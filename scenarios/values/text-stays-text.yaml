title: Text that looks like a number, a date or JSON is sent as the text that it is
covers: [dispatch.fidelity]
catches: parses-text-that-looks-like-json
operations:
  refund_request_create: { body: { properties: { notes: { type: array, items: { type: string } } } } }
steps:
  - call:
      tool: refund_request_create
      args:
        order_id: SO-1001
        amount: 199
        reason: '{"code": 7}'
        notes: ['007', '1e3', 'true', 'null', '[1]', '2026-07-01T10:00:00+08:00', ' padded ', 'C:\new']
      is: free
    expect: { requests: 1 }
