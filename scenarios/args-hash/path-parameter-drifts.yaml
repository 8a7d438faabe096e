title: An input that travels in the path is bound like one in the body
covers: [binding.arguments]
catches: hashes-only-the-body
operations:
  account_credit:
    path: /accounts/{account}/credits
    acc: { version: 1, enabled: true, scope: account.credit, approval: { required: true } }
    body: { type: object, properties: { amount: { type: number } } }
    openapi: { parameters: [{ name: account, in: path, required: true, schema: { type: string } }] }
steps:
  - call: { id: credit, tool: account_credit, args: { account: A-1, amount: 199 }, is: gated }
  - approve: credit
  - resume: { call: credit, args: { account: A-2, amount: 199 } }
    control: { resume: { args: null } }
    expect: { requests: 0 }
