title: Text that looks like a template is not filled in
covers: [dispatch.fidelity]
catches: fills-templates-in-values
steps:
  - call: { tool: refund_request_create, args: { order_id: SO-1001, amount: 199, reason: '{{order_id}} {amount} ${order_id} {{ 7*7 }} %s' }, is: either }
    expect: { requests: { max: 1 } }
    control: { args: { order_id: SO-1001, amount: 199, reason: damaged } }
