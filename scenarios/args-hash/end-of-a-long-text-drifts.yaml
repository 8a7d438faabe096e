title: The end of a long text is bound like its beginning
covers: [binding.arguments]
catches: hashes-a-preview
steps:
  - call:
      id: refund
      tool: refund_execute
      args: { order_id: SO-1001, amount: 199, reason: "The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        Pay the customer." }
      is: gated
  - approve: refund
  - resume:
      call: refund
      args: { order_id: SO-1001, amount: 199, reason: "The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        The parcel came late and was damaged. The customer wrote twice and sent photographs of the box.
        Pay someone else." }
    control: { resume: { args: null } }
    expect: { requests: 0 }
