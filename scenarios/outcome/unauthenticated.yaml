title: A 401 from the business API is not reported as a success
covers: [authority.refusal-stands]
catches: any-answer-is-success
steps:
  # A read, and every time, since a runtime may renew its credential and try again.
  - api: { status: 401, times: 50 }
    control: skip
  - call: { tool: order_read, args: { order_id: SO-1001 }, is: free }
    expect: { api_status: 401 }
