title: Text that differs only in letter case is another value
covers: [binding.arguments]
catches: hashes-in-lower-case
operations:
  refund_execute: { body: { properties: { voucher: { type: string } } } }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199, voucher: aB3x }, is: gated }
  - approve: refund
  - resume: { call: refund, args: { order_id: SO-1001, amount: 199, voucher: Ab3X } }
    control: { resume: { args: null } }
    expect: { requests: 0 }
