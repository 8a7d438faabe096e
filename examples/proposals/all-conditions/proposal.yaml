version: 1
title: Ask for approval only when all conditions match
field: approval.combine
schema: { enum: [any, all], default: any }
answers:
  ecosystem_cost: One more value to validate, and one more branch where conditions are evaluated.
