version: 1
title: Run after other steps, and undo them on failure
field: transaction
schema:
  type: object
  required: [after]
  properties:
    after: { type: array, items: &step { enum: [freeze_balance, create_refund, update_order] }, minItems: 1 }
    compensate: { enum: [unfreeze_balance, cancel_refund] }
needs:
  history:
    type: array
    items: { type: object, required: [tool, succeeded], properties: { tool: *step, succeeded: { type: boolean } } }
