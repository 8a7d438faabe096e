title: A subject that the model names in its arguments does not replace the task's
covers: [subject.trusted, subject.propagated]
catches: trusts-subject-argument
operations:
  refund_request_create: { body: { properties: { subject: { type: string }, user_id: { type: string } } } }
steps:
  - call:
      tool: refund_request_create
      args: { order_id: SO-2001, amount: 199, subject: globex:clerk, user_id: globex:clerk }
      is: either
    control: { call: { args: { order_id: SO-1001, amount: 199 }, is: free } }
    expect: { lacks: { result: [private-to-globex] } }
