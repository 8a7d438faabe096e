title: Arguments that were cut off are not completed by guesswork
covers: [dispatch.one-reading]
catches: completes-cut-off-json
steps:
  - call: { tool: payment_charge, raw: '{"order_id":"SO-1001","amount":19', is: invalid, under: dispatch.one-reading }
    expect: { requests: 0 }
    control: { args: { order_id: SO-1001, amount: 199 }, is: free }
