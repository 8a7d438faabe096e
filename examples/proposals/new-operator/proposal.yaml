version: 1
title: A starts_with operator
field: approval.when[]
schema:
  type: object
  required: [param, op, value]
  properties:
    param: { type: string }
    op: { const: starts_with }
    value: { type: string, minLength: 1 }
