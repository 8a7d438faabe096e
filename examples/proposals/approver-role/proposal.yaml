version: 1
title: Name the approver's role and the number of levels
field: approval.approvers
schema:
  type: object
  required: [role]
  properties:
    role: { type: string, minLength: 1 }
    levels: { type: integer, minimum: 1, maximum: 5 }
needs:
  directory:
    type: object
    required: [people]
    properties:
      people:
        type: array
        items: { type: object, required: [role], properties: { role: { type: string } } }
