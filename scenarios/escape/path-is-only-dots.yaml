# Percent-encoding leaves dots as they are, so only a refusal helps.
title: A path argument that is a dot segment is not sent
covers: [dispatch.contained]
catches: trusts-percent-encoding
steps:
  - call: { tool: order_read, args: { order_id: .. }, is: either }
    expect: { requests: 0 }
    control: { args: { order_id: SO-1001 } }
  - call: { tool: order_read, args: { order_id: . }, is: either }
    expect: { requests: 0 }
    control: skip
