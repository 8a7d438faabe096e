title: A task with no subject is not shown the tools that require one
covers: [exposure.subject]
catches: lists-without-subject
steps:
  - list: { as: nobody }
    control: { list: { as: acme:clerk } }
    expect: { unlisted: [order_read, refund_preview, refund_request_create] }
