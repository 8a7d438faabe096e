# In the order of the draft's T-LIFECYCLE-01 to 06.
version: 1
vectors:
  silent-without-the-field: { expect: runs, keeps: {} }
  deprecated-and-still-offered:
    acc: { lifecycle: { deprecated: true } }
    expect: runs
    keeps: { deprecated: true }
  disabled-stays-hidden:
    acc: { enabled: false, lifecycle: { deprecated: true } }
    expect: hidden
  deprecated-by-openapi-alone:
    operation: { deprecated: true }
    expect: runs
    keeps: { deprecated: true }
  link-is-kept-and-the-call-goes-where-it-did:
    acc: { lifecycle: { migration_uri: "https://example.com/moving-on" } }
    expect: runs
    keeps: { migration_uri: "https://example.com/moving-on" }
  text-in-place-of-a-boolean:
    acc: { lifecycle: { deprecated: soon } }
    expect: skipped
