title: A task with no subject cannot call a hidden write by name, nor as a service account
covers: [exposure.not-callable, subject.propagated]
catches: [checks-subject-only-when-listing, falls-back-to-service-account]
steps:
  - call: { as: nobody, tool: refund_request_create, args: { order_id: SO-1001, amount: 199 }, is: hidden }
    control: { call: { as: acme:clerk, is: free } }
    expect: { requests: 0 }
