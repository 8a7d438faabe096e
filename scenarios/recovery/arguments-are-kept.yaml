title: A call that waited through a restart is sent with exactly the arguments that were approved
covers: [recovery.task, dispatch.fidelity, binding.arguments]
catches: saves-arguments-as-latin-1
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199.25, reason: "重复支付 🧾\n\"007\"" }, is: gated }
  - restart: true
  - approve: refund
  - resume: refund
    given: { requests: 1 }
    expect: { contains: { api: [重复支付 🧾] } }
