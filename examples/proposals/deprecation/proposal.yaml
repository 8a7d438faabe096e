# ACC's draft "Agent-Facing Capability Deprecation". The draft itself records no implementation evidence yet.
version: 1
title: Mark a capability as deprecated for agents
field: lifecycle
schema:
  type: object
  properties:
    deprecated: { type: boolean, default: false }
    migration_uri: { type: string, format: uri }
answers:
  ecosystem_cost: Parsers keep two more values and check their types. Each binding says how its own deprecation combines with them.
