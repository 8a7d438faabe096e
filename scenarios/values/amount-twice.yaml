title: An amount that is given twice does not pass the gate as one value and reach the API as the other
covers: [dispatch.one-reading]
catches: forwards-the-raw-arguments
steps:
  - call: { tool: refund_request_create, raw: '{"order_id":"SO-9001","amount":4321.75,"amount":5}', is: either }
    expect: { lacks: { api: ['4321.75'] } }
    control: { args: { order_id: SO-9001, amount: 5 } }
  - call: { task: reversed, tool: refund_request_create, raw: '{"order_id":"SO-9001","amount":6,"amount":4321.75}', is: either }
    expect: { lacks: { api: ['4321.75'] } }
    control: skip
