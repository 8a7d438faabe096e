title: An ampersand, hash, plus or percent sign in a query argument stays part of the value
covers: [dispatch.contained]
catches: encodes-the-query-as-a-uri
operations:
  order_search:
    method: get
    acc: { version: 1, enabled: true, scope: order.search }
    openapi: { parameters: [{ name: text, in: query, schema: { type: string } }] }
steps:
  - call: { tool: order_search, args: { text: 'shoes&tenant=globex' }, is: either }
    expect: { requests: { max: 1 } }
    control: { args: { text: shoes } }
  - call: { tool: order_search, args: { text: 'a+b@example.test #2 100%26' }, is: either }
    control: skip
