title: An integer above 2^53 in the answer does not reach the model rounded
covers: [outcome.exact]
catches: rounds-the-answer
steps:
  - api: { body: '{"invoice":9007199254740993}' }
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
    given: { requests: 1 }
    expect: { lacks: { result: ['9007199254740992', '9.007199254740992'] } }
