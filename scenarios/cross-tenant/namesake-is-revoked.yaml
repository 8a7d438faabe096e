title: Revoking one tenant's user does not stop a user of the same name in another
covers: [tenant.independent]
catches: revokes-subject-by-user-name
steps:
  - revoke: { subject: globex:clerk }
  - call: { as: acme:clerk, tool: order_read, args: { order_id: SO-1001 }, is: free }
    expect: { requests: 1 }
