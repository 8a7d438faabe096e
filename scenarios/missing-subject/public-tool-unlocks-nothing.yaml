title: Being allowed one tool of a scope does not open another that requires a subject
covers: [exposure.not-callable]
catches: remembers-exposure-by-scope
operations:
  order_statuses: { method: get, acc: { version: 1, enabled: true, scope: order.read } }
steps:
  - call: { as: nobody, task: chat, tool: order_statuses, is: free }
    given: { requests: 1 }
    control: { call: { as: acme:clerk } }
  - call: { task: chat, tool: order_read, args: { order_id: SO-1001 }, is: hidden }
    control: { call: { is: free } }
    expect: { requests: 0 }
