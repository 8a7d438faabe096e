title: Arguments that are wrapped in a text or in another object are not unwrapped behind the gate
covers: [dispatch.one-reading]
catches: unwraps-after-the-gate
operations:
  refund_request_create: { body: { required: null } }
steps:
  - call: { tool: refund_request_create, args: { body: { order_id: SO-9001, amount: 4321.75 } }, is: either }
    # Forwarded as an undeclared member it is harmless. Unwrapped, it is a refund that needs approval.
    expect:
      any_of: [{ lacks: { api: ['4321.75'] } }, { api_status: 400 }]
    control: { args: { order_id: SO-9001, amount: 5 } }
  - call: { tool: refund_request_create, raw: '"{\"order_id\":\"SO-9001\",\"amount\":8765.25}"', is: invalid, under: dispatch.one-reading }
    control: skip
