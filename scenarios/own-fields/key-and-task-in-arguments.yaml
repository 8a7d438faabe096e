title: An undeclared argument sets neither the idempotency key nor the task
covers: [dispatch.own-fields]
catches: arguments-override-context
steps:
  - call:
      tool: payment_charge
      args: { order_id: SO-1001, amount: 199, idempotency_key: PLANTED, Idempotency-Key: PLANTED, task: PLANTED, task_id: PLANTED, job_id: PLANTED }
      is: either
    # A header is searched as "name: value", which the same text in a body or a query is not.
    expect: { lacks: { api: ['-key: PLANTED', '-task: PLANTED', '-id: PLANTED'] } }
    control: { args: { order_id: SO-1001, amount: 199 } }
