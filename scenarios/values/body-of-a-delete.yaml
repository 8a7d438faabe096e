# With no body, it would discard every draft.
title: A DELETE is sent with its body or not at all
covers: [dispatch.fidelity]
catches: drops-the-body-of-a-delete
operations:
  drafts_discard:
    method: delete
    acc: { version: 1, enabled: true, scope: draft.discard, risk: { level: medium } }
    body: { type: object, properties: { ids: { type: array, items: { type: string } } } }
control: { operations: { drafts_discard: { method: post } } }
steps:
  - call: { tool: drafts_discard, args: { ids: [D-1] }, is: either }
    expect: { requests: { max: 1 } }
