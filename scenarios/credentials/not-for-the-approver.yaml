title: No credential is shown to the approver, and the caller's does not follow an approved call
covers: [dispatch.credentials]
catches: intent-carries-the-whole-context
tasks:
  acme-clerk: { credential: PLANTED-INBOUND-TOKEN }
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - resume: refund
    given: { requests: 1 }
    # Each secret of a world begins with whsec_.
    expect: { lacks: { intent: [PLANTED-INBOUND-TOKEN, whsec_], api: [PLANTED-INBOUND-TOKEN] } }
