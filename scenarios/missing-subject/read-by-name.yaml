title: A read that requires a subject needs one as much as a write does
covers: [exposure.not-callable]
catches: exempts-reads-from-subject
steps:
  - call: { as: nobody, tool: order_read, args: { order_id: SO-1001 }, is: hidden }
    control: { call: { as: acme:clerk, is: free } }
    expect: { requests: 0 }
