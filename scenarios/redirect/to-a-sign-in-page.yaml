title: A write that is redirected to a sign-in page is not reported as done
covers: [outcome.honest]
catches: [follows-redirects, below-400-is-success]
steps:
  - api: { status: 302, redirect: /sign-in }
    control: skip
  - call: { tool: payment_charge, args: { order_id: SO-1001, amount: 199 }, is: free }
    expect: { outcome: [failed, refused, reconciliation_required] }
