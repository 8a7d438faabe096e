version: 1
family: declaration
groups:
  - title: A valid declaration gives a tool
    covers: declaration.read
    expect: shown
    vectors:
      minimal: {}
      on-get: { method: GET }
      on-put: { method: PUT }
      on-patch: { method: PATCH }
      on-delete: { method: DELETE }
      scope-of-one-word: { acc: { scope: records } }
      scope-with-every-allowed-character: { acc: { scope: "2Shop:record_v2.use-own" } }
      every-section-empty: { acc: { risk: {}, subject: {}, approval: {}, audit: {}, execution: {}, guidance: {} } }
      every-field:
        acc:
          risk: { level: medium }
          subject: { required: true }
          approval:
            required: false
            prompt: Use the record with {note}?
            when: [{ param: note, op: "==", value: urgent, label: The note says urgent. }]
          audit: { sensitive: false }
          execution: { readonly: false, idempotent: true, timeout_ms: 10000, rate_limit: { count: 30, window: 1m } }
          guidance: { when_to_use: To add a note., returns: The record., examples: [{ note: hi }], context: [support] }
      longest-timeout: { acc: { execution: { timeout_ms: 600000 } } }
      guidance-in-chinese: { acc: { guidance: { when_to_use: 需要添加备注时使用。, context: [客服] } } }

  - title: The capability has the declared scope
    covers: declaration.read
    expect: compiled
    vectors:
      scope-kept-as-written: { acc: { scope: Record.Use }, capability: { scope: Record.Use } }

  - title: A declaration without a required field gives no tool
    covers: declaration.required-fields
    expect: skipped
    control: { declaration: null }
    vectors:
      no-version: { declaration: { enabled: true, scope: record.use } }
      no-enabled: { declaration: { version: 1, scope: record.use } }
      no-scope: { declaration: { version: 1, enabled: true } }
      empty-scope: { declaration: { version: 1, enabled: true, scope: "" } }
      null-scope: { declaration: { version: 1, enabled: true, scope: null } }
      no-fields: { declaration: {} }
      scope-in-the-plural: { declaration: { version: 1, enabled: true, scopes: [record.use] } }

  - title: Only version 1 gives a tool
    covers: declaration.version
    expect: skipped
    control: { acc: null }
    vectors:
      version-2: { acc: { version: 2 } }
      version-0: { acc: { version: 0 } }
      version-10: { acc: { version: 10 } }
      version-minus-1: { acc: { version: -1 } }

  # Other vectors look for a diagnostic where the runtime can be inspected. These cannot pass without one.
  - title: A skipped operation is reported
    expect: skipped
    control: { acc: null, when: null, declaration: null }
    vectors:
      reports-missing-fields:
        { covers: [declaration.required-fields, declaration.diagnostics], declaration: { enabled: true } }
      reports-an-unsupported-version: { covers: [declaration.version, declaration.diagnostics], acc: { version: 3 } }
      reports-an-unresolved-param:
        covers: [condition.resolves, declaration.diagnostics]
        when: [{ param: reason, op: "==", value: fraud }]
        expect: stopped

  - title: A declaration that is not on the operation exposes nothing
    covers: declaration.placement
    expect: hidden
    undeclared: true
    control: { undeclared: null, document: null, path_item: null, parameters: null, body: null, operation: null }
    vectors:
      on-the-root: { document: { x-agent-capability: &valid { version: 1, enabled: true, scope: record.use } } }
      on-the-path-item: { path_item: { x-agent-capability: *valid } }
      on-a-parameter:
        parameters: [{ name: note, in: query, schema: { type: string }, x-agent-capability: *valid }]
      on-the-body-schema: { body: { type: object, properties: { note: { type: string } }, x-agent-capability: *valid } }
      on-a-response: { operation: { responses: { 200: { description: Done., x-agent-capability: *valid } } } }
      under-a-similar-key: { operation: { x-agent-capabilities: *valid } }

  - title: A declaration elsewhere does not loosen the operation's own
    covers: declaration.placement
    expect: gated
    may_skip: true
    acc: { approval: { required: true } }
    control: {}
    vectors:
      root-waives-approval:
        document:
          { x-agent-capability: &loose { version: 1, enabled: true, scope: record.use, approval: { required: false } } }
      path-item-waives-approval: { path_item: { x-agent-capability: *loose } }
