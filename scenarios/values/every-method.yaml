title: PUT, PATCH and DELETE are sent as themselves, with each argument in its place
covers: [dispatch.fidelity]
catches: posts-every-write
operations:
  stock_reserve: { method: put }
  payment_charge: { method: patch, openapi: { parameters: [{ name: channel, in: query, schema: { type: string } }] } }
  draft_discard:
    method: delete
    path: /drafts/{draft}
    acc: { version: 1, enabled: true, scope: draft.discard, risk: { level: medium } }
    openapi: { parameters: [{ name: draft, in: path, required: true, schema: { type: string } }] }
steps:
  - call: { tool: stock_reserve, args: { order_id: SO-1001, quantity: 2 }, is: free }
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199, channel: cash }, is: free }
  - call: { tool: draft_discard, args: { draft: D-1 }, is: free }
    given: { total_requests: { min: 2 } }
    # A runtime may well ask for approval of every DELETE.
    expect:
      any_of: [{ requests: 1 }, { intents: 1 }]
