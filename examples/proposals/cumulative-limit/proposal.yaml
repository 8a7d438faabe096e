version: 1
title: Ask for approval above a daily total
field: approval.daily_total
schema:
  type: object
  required: [param, above]
  properties: { param: { enum: [amount, count] }, above: { type: number, minimum: 0 } }
needs:
  history:
    description: The arguments of the day's earlier calls.
    type: array
    items: { type: object, properties: { amount: { type: number, minimum: 0 }, count: { type: integer, minimum: 0 } } }
