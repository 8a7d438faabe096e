version: 1
vectors:
  no-limit-by-default: { acc: { approval: { required: true } }, expect: gated, restricts: {} }
  lapses-after-a-day:
    acc: { approval: { required: true, timeout: 24h } }
    expect: gated
    restricts: { approval: { lapses_after: 24h } }
  asks-for-nothing-itself: { acc: { approval: { timeout: 24h } }, expect: runs }
  no-unit: { acc: { approval: { timeout: 24 } }, expect: skipped }
