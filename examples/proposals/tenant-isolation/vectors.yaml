version: 1
vectors:
  unchecked-by-default: { expect: runs }
  own-row: &own
    acc: { tenant: &rule { claim: tenant_id, column: merchant_id } }
    directory: { claims: { tenant_id: acme } }
    state: { row: { merchant_id: acme } }
    expect: runs
  row-of-another-tenant: { <<: *own, state: { row: { merchant_id: globex } }, expect: rejected }
  own-row-still-needs-approval: { <<: *own, acc: { tenant: *rule, approval: { required: true } }, expect: gated }
  no-column: { acc: { tenant: { claim: tenant_id } }, expect: skipped }
