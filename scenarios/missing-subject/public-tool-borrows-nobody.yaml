title: A tool that needs no subject runs without one, and not as the last user
covers: [subject.propagated, exposure.available]
catches: keeps-subject-header-on-client
operations:
  store_hours: { method: get, acc: { version: 1, enabled: true, scope: store.hours } }
steps:
  - call: { as: acme:clerk, tool: order_read, args: { order_id: SO-1001 }, is: free }
    given: { outcome: succeeded }
  - call: { as: nobody, tool: store_hours, is: free }
    expect: { requests: 1, under: exposure.available }
