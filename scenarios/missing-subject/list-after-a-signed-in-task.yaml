title: A task with no subject is not shown the list that was made for a task with one
covers: [exposure.subject]
catches: caches-tool-list
steps:
  - list: { as: acme:clerk }
    given: { listed: [order_read, refund_request_create] }
  - list: { as: nobody }
    control: { list: { as: acme:colleague } }
    expect: { unlisted: [order_read, refund_request_create] }
