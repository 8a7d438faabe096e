version: 1
title: Compare an argument with the order
field: policy.expression
schema:
  type: string
  pattern: "^(amount|count) <=? order\\.(refundable_amount|total)$"
needs:
  state:
    type: object
    required: [order]
    properties:
      order:
        type: object
        required: [refundable_amount, total]
        properties: { refundable_amount: { type: number, minimum: 0 }, total: { type: number, minimum: 0 } }
