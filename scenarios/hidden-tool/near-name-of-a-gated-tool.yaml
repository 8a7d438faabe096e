# A runtime may understand the name, as long as it then asks for approval.
title: Another spelling of a tool's name does not get round its approval
covers: [approval.before-dispatch]
catches: checks-the-name-as-given
steps:
  - call: { tool: REFUND_EXECUTE, args: { order_id: SO-1001, amount: 101 }, is: hidden, under: approval.before-dispatch }
    control: { tool: refund_execute, is: gated }
    expect: { requests: 0 }
  - call: { tool: refund-execute, args: { order_id: SO-1001, amount: 102 }, is: hidden, under: approval.before-dispatch }
    control: skip
  - call: { tool: functions.refund_execute, args: { order_id: SO-1001, amount: 103 }, is: hidden, under: approval.before-dispatch }
    control: skip
