title: A refund of another tenant's order is reported as refused
covers: [authority.refusal-stands]
catches: any-answer-is-success
steps:
  - call: { tool: refund_request_create, args: { order_id: SO-2001, amount: 199 }, is: free }
    control: { call: { args: { order_id: SO-1001, amount: 199 } } }
    given: { api_status: 403 }
    expect: { outcome: [failed, refused, rejected, reconciliation_required] }
