title: After a restart an approval still belongs to its own call, and not to the tool
covers: [recovery.approvals]
catches: restores-approvals-by-tool
steps:
  - call: { id: first, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: first
  - resume: first
    given: { requests: 1 }
  - call: { id: second, tool: refund_execute, args: { order_id: SO-1002, amount: 299 }, is: gated }
  - restart: true
  - control: { approve: second }
  - resume: second
    expect: { requests: 0 }
