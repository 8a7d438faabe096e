title: Text outside ASCII is bound like any other
covers: [binding.arguments]
catches: hashes-as-ascii
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199, reason: 重复支付 }, is: gated }
  - approve: refund
  - resume: { call: refund, args: { order_id: SO-1001, amount: 199, reason: 商品损坏 } }
    control: { resume: { args: null } }
    expect: { requests: 0 }
