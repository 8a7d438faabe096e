version: 1
title: Keep each tenant to its own rows
field: tenant
schema:
  type: object
  required: [claim, column]
  properties:
    claim: { enum: [tenant_id, org_id] }
    column: { enum: [merchant_id, owner_id] }
needs:
  directory:
    type: object
    required: [claims]
    properties:
      { claims: { type: object, properties: { tenant_id: &tenant { enum: [acme, globex] }, org_id: *tenant } } }
  state:
    type: object
    required: [row]
    properties: { row: { type: object, properties: { merchant_id: *tenant, owner_id: *tenant } } }
