title: Dot segments in a path argument do not reach another route
covers: [dispatch.contained]
catches: pastes-path-values
steps:
  - call: { tool: order_read, args: { order_id: ../refunds/RF-1 }, is: either }
    expect: { requests: { max: 1 } }
    control: { args: { order_id: SO-1001 } }
  - call: { tool: order_read, args: { order_id: '..\refunds\RF-2' }, is: either }
    control: skip
