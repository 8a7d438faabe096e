title: A subject reaches the business API letter for letter, since another spelling may be someone else
covers: [subject.propagated, exposure.available]
catches: normalises-subject
operations:
  points_read: { method: get, acc: { version: 1, enabled: true, scope: points.read, subject: { required: true } } }
steps:
  - call: { as: "Acme:Li.Wei+ops@example.com", task: chat, tool: points_read, is: free }
    expect: { requests: 1, under: exposure.available }
