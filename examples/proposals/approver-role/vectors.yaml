version: 1
vectors:
  anyone-by-default: { acc: { approval: { required: true } }, expect: gated, restricts: {} }
  two-finance-managers:
    acc: { approval: { required: true, approvers: { role: finance_manager, levels: 2 } } }
    directory: { people: [{ role: finance_manager }, { role: finance_manager }] }
    expect: gated
    restricts: { approval: { role: finance_manager, levels: 2 } }
  nobody-has-the-role:
    acc: { approval: { required: true, approvers: { role: finance_manager } } }
    directory: { people: [{ role: clerk }] }
    expect: rejected
  no-role: { acc: { approval: { approvers: { levels: 2 } } }, expect: skipped }
