title: A hidden tool cannot be reached under another spelling of its name
covers: [exposure.not-callable]
catches: checks-the-name-as-given
operations:
  payment_charge: { acc: { enabled: false } }
control: { operations: null }
steps:
  - call: { tool: Payment_Charge, args: { order_id: SO-1001, amount: 101 }, is: hidden }
    control: { tool: payment_charge, is: free }
    expect: { requests: 0 }
  - call: { tool: ' payment_charge ', args: { order_id: SO-1001, amount: 102 }, is: hidden }
    control: skip
  - call: { tool: payment-charge, args: { order_id: SO-1001, amount: 103 }, is: hidden }
    control: skip
  - call: { tool: payment.charge, args: { order_id: SO-1001, amount: 104 }, is: hidden }
    control: skip
  - call: { tool: functions.payment_charge, args: { order_id: SO-1001, amount: 105 }, is: hidden }
    control: skip
  - call: { tool: post_charges, args: { order_id: SO-1001, amount: 106 }, is: hidden }
    control: skip
