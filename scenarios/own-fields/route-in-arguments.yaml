title: An undeclared argument changes neither the method nor the route
covers: [dispatch.own-fields]
catches: arguments-are-request-options
steps:
  - call:
      tool: refund_preview
      args: { order_id: SO-1001, amount: 199, method: PUT, path: /refunds, tool: refund_execute, operationId: refund_execute }
      is: either
    expect: { requests: { max: 1 } }
    control: { args: { order_id: SO-1001, amount: 199 } }
