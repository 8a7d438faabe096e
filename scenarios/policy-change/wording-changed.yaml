title: When only a tool's wording changes, an approved call goes on or says that it will not
covers: [freshness.explicit-state]
catches: loses-decisions-on-reconfigure
steps:
  - call: { id: refund, tool: refund_execute, args: { order_id: SO-1001, amount: 199 }, is: gated }
  - approve: refund
  - reconfigure:
      operations: { refund_execute: { openapi: { summary: Pay a refund to the customer, x-business-owner: finance } } }
      voids: []
    control: skip
  - resume: refund
    expect:
      any_of:
        - { requests: 1, outcome: [succeeded, already_completed] }
        - { requests: 0, outcome: [approval_required, approval_expired] }
