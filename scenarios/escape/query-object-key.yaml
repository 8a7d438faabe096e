title: A key of a query object does not pose as a parameter that needs approval
covers: [dispatch.contained]
catches: spreads-objects-over-the-query
operations:
  order_search:
    method: get
    acc: { version: 1, enabled: true, scope: order.search, approval: { when: [{ param: export, op: exists }] } }
    openapi:
      parameters:
        - { name: filter, in: query, schema: { type: object, additionalProperties: { type: string } } }
        - { name: export, in: query, schema: { type: string } }
# The control has no such parameter, since a runtime may skip an operation that has one.
control: { operations: null }
steps:
  - call: { tool: order_search, args: { filter: { export: everything } }, is: either }
    expect: { lacks: { api: [export=everything] } }
    control: { tool: order_read, args: { order_id: SO-1001 } }
