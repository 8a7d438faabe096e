title: A gated tool does not get the rules of a free one whose name is nearly the same
covers: [approval.before-dispatch]
catches: keeps-rules-by-plain-name
operations:
  refundExecute:
    path: /refund-drafts
    acc: { version: 1, enabled: true, scope: refund.draft }
    body: { type: object, properties: { order_id: { type: string }, amount: { type: number } } }
control: { operations: null }
steps:
  - call: { tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
    expect: { requests: 0 }
