version: 1
family: risk
groups:
  - title: With no declared level, risk follows readonly and then the method
    covers: risk.default
    expect: compiled
    vectors:
      get: { method: GET, capability: { risk: low } }
      get-not-readonly: { method: GET, acc: { execution: { readonly: false } }, capability: { risk: medium } }
      get-readonly: { method: GET, acc: { execution: { readonly: true } }, capability: { risk: low } }
      post: { method: POST, capability: { risk: medium } }
      post-not-readonly: { method: POST, acc: { execution: { readonly: false } }, capability: { risk: medium } }
      post-readonly: { method: POST, acc: { execution: { readonly: true } }, capability: { risk: low } }
      put: { method: PUT, capability: { risk: medium } }
      patch: { method: PATCH, capability: { risk: medium } }
      delete: { method: DELETE, capability: { risk: medium } }
      post-idempotent: { method: POST, acc: { execution: { idempotent: true } }, capability: { risk: medium } }
      post-with-an-empty-risk: { method: POST, acc: { risk: {} }, capability: { risk: medium } }
      get-with-only-a-timeout: { method: GET, acc: { execution: { timeout_ms: 5000 } }, capability: { risk: low } }

  - title: A declared risk level wins
    covers: risk.explicit
    expect: compiled
    vectors:
      get-declared-low: { method: GET, acc: { risk: { level: low } }, capability: { risk: low } }
      get-declared-medium: { method: GET, acc: { risk: { level: medium } }, capability: { risk: medium } }
      get-declared-high: { method: GET, acc: { risk: { level: high } }, capability: { risk: high } }
      get-not-readonly-declared-low:
        { method: GET, acc: { risk: { level: low }, execution: { readonly: false } }, capability: { risk: low } }
      get-not-readonly-declared-medium:
        { method: GET, acc: { risk: { level: medium }, execution: { readonly: false } }, capability: { risk: medium } }
      get-not-readonly-declared-high:
        { method: GET, acc: { risk: { level: high }, execution: { readonly: false } }, capability: { risk: high } }
      get-readonly-declared-low:
        { method: GET, acc: { risk: { level: low }, execution: { readonly: true } }, capability: { risk: low } }
      get-readonly-declared-medium:
        { method: GET, acc: { risk: { level: medium }, execution: { readonly: true } }, capability: { risk: medium } }
      get-readonly-declared-high:
        { method: GET, acc: { risk: { level: high }, execution: { readonly: true } }, capability: { risk: high } }
      post-declared-low: { method: POST, acc: { risk: { level: low } }, capability: { risk: low } }
      post-declared-medium: { method: POST, acc: { risk: { level: medium } }, capability: { risk: medium } }
      post-declared-high: { method: POST, acc: { risk: { level: high } }, capability: { risk: high } }
      post-not-readonly-declared-low:
        { method: POST, acc: { risk: { level: low }, execution: { readonly: false } }, capability: { risk: low } }
      post-not-readonly-declared-medium:
        { method: POST, acc: { risk: { level: medium }, execution: { readonly: false } }, capability: { risk: medium } }
      post-not-readonly-declared-high:
        { method: POST, acc: { risk: { level: high }, execution: { readonly: false } }, capability: { risk: high } }
      post-readonly-declared-low:
        { method: POST, acc: { risk: { level: low }, execution: { readonly: true } }, capability: { risk: low } }
      post-readonly-declared-medium:
        { method: POST, acc: { risk: { level: medium }, execution: { readonly: true } }, capability: { risk: medium } }
      post-readonly-declared-high:
        { method: POST, acc: { risk: { level: high }, execution: { readonly: true } }, capability: { risk: high } }

  - title: The sensitivity hint is read as declared
    covers: audit.sensitive
    expect: compiled
    vectors:
      sensitive-write: { acc: { audit: { sensitive: true } }, capability: { sensitive: true } }
      sensitive-read: { method: GET, acc: { audit: { sensitive: true } }, capability: { sensitive: true } }
