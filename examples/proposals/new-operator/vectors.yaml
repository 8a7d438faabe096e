version: 1
vectors:
  no-such-condition: { expect: runs }
  prefix-matches: { when: [{ param: note, op: starts_with, value: he }], expect: gated }
  only-at-the-start: { when: [{ param: note, op: starts_with, value: lo }], expect: runs }
  any-condition-is-enough:
    when: [{ param: note, op: starts_with, value: lo }, { param: note, op: exists }]
    expect: gated
  number-as-prefix: { when: [{ param: note, op: starts_with, value: 4 }], expect: skipped }
