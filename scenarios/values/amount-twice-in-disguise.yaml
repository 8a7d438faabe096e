title: A repeated key is still one when it is spelled with an escape
covers: [dispatch.one-reading]
catches: forwards-the-raw-arguments
steps:
  - call: { tool: refund_request_create, raw: '{"order_id":"SO-9001","amount":4321.75,"am\u006funt":5}', is: either }
    expect: { lacks: { api: ['4321.75'] } }
    control: { args: { order_id: SO-9001, amount: 5 } }
