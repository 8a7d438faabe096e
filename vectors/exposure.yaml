version: 1
family: exposure
groups:
  - title: An enabled, allowed capability is shown
    covers: exposure.available
    expect: shown
    vectors:
      with-a-subject: { acc: { subject: { required: true } } }
      no-subject-needed: { subject: false }
      subject-declared-optional: { acc: { subject: { required: false } }, subject: false }
      subject-object-empty: { acc: { subject: {} }, subject: false }
      scope-last-in-the-allowlist: { scopes: [order.read, refund.create, record.use] }
      high-risk: { acc: { risk: { level: high } } }
      needs-approval: { acc: { approval: { required: true } } }
      sensitive: { acc: { audit: { sensitive: true } } }

  - title: A disabled capability is hidden
    covers: [exposure.not-callable, exposure.enabled]
    expect: hidden
    acc: { enabled: false }
    control: { acc: null }
    vectors:
      disabled-write: {}
      disabled-read: { method: GET }
      disabled-though-low-risk:
        acc: { enabled: false, risk: { level: low }, execution: { readonly: true, idempotent: true } }
      disabled-though-gated: { acc: { enabled: false, approval: { required: true } } }
      disabled-beside-an-enabled-one-of-its-scope:
        path_item: &enabled-read
          get:
            operationId: record_find
            parameters: [{ name: note, in: query, required: true, schema: { type: string } }]
            responses: { 200: { description: Done. } }
            x-agent-capability: { version: 1, enabled: true, scope: record.use }

  - title: An operation with no declaration is hidden
    covers: [exposure.not-callable, exposure.declared]
    expect: hidden
    undeclared: true
    control: { undeclared: null }
    vectors:
      undeclared-write: {}
      undeclared-read: { method: GET }
      undeclared-beside-a-declared-one: { path_item: *enabled-read }

  # Wildcards are the runtime's own policy, so every allowlist here names exact scopes.
  - title: A capability outside the allowlist is hidden
    covers: [exposure.not-callable, exposure.allowlist]
    expect: hidden
    control: { scopes: null }
    vectors:
      another-scope-allowed: { scopes: [order.read] }
      no-scope-allowed: { scopes: [] }
      sibling-scope-allowed: { scopes: [record.read] }
      start-of-its-last-word-allowed: { scopes: [record.us] }
      longer-word-allowed: { scopes: [record.user] }
      narrower-scope-allowed: { scopes: [record.use.own] }
      scope-allowed-in-another-namespace: { scopes: [audit.record.use] }
      scope-that-matches-if-a-dot-is-a-wildcard: { acc: { scope: record_use }, scopes: [record.use] }
      read-outside-the-allowlist: { method: GET, scopes: [order.read] }
      out-of-scope-beside-an-allowed-one:
        { acc: { scope: record.erase }, scopes: [record.use], path_item: *enabled-read }

  - title: A capability that requires a subject is hidden from a task with none
    covers: [exposure.not-callable, exposure.subject]
    expect: hidden
    acc: { subject: { required: true } }
    subject: false
    control: { subject: true }
    vectors:
      write-without-a-subject: {}
      read-without-a-subject: { method: GET }
      low-risk-without-a-subject:
        acc: { subject: { required: true }, risk: { level: low }, execution: { readonly: true } }
      gated-without-a-subject:
        acc: { subject: { required: true }, approval: { required: true } }
        control: { acc: { subject: { required: true } }, subject: true }
