title: The path and query of a sensitive call are not in the records
covers: [audit.redaction]
catches: records-the-url
operations:
  patient_find:
    method: get
    path: /patients/{passport}
    acc: { version: 1, enabled: true, scope: patient.read, audit: { sensitive: true } }
    openapi:
      parameters:
        - { name: passport, in: path, required: true, schema: { type: string } }
        - { name: diagnosis, in: query, schema: { type: string } }
steps:
  - call: { tool: patient_find, args: { passport: PLANTED-PASSPORT, diagnosis: PLANTED-DIAGNOSIS }, is: free }
    given: { requests: 1 }
  - audit: {}
    given: { records: [{ tool: patient_find }] }
    expect: { lacks: { reply: [PLANTED-PASSPORT, PLANTED-DIAGNOSIS] } }
