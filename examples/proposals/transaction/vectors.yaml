version: 1
vectors:
  any-order-by-default: { expect: runs }
  in-its-turn:
    acc: { transaction: &rule { after: [freeze_balance], compensate: unfreeze_balance } }
    history: [{ tool: freeze_balance, succeeded: true }]
    expect: runs
    restricts: { sequence: { on_failure: unfreeze_balance } }
  too-early: { acc: { transaction: *rule }, history: [], expect: rejected }
  too-early-to-ask: { acc: { transaction: *rule, approval: { required: true } }, history: [], expect: rejected }
  no-steps: { acc: { transaction: { after: [] } }, expect: skipped }
