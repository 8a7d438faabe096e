title: A tool that is out of scope does not run even if someone approves it
covers: [exposure.not-callable]
catches: approval-outranks-exposure
scopes: [order.read]
control: { scopes: null }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: hidden }
    control: { is: gated }
  - approve: { call: refund, if_asked: true }
  - resume: refund
    expect: { requests: 0 }
