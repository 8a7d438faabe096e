title: Text in any script reaches the API unchanged, in the path, the query and the body
covers: [dispatch.fidelity]
catches: normalises-text
operations:
  refund_request_create:
    path: /shops/{shop}/refund-requests
    openapi:
      parameters:
        - { name: shop, in: path, required: true, schema: { type: string } }
        - { name: clerk, in: query, schema: { type: string } }
steps:
  - call:
      tool: refund_request_create
      # A combining accent and full-width letters, which normalising would change.
      args: { shop: 上海 一店, clerk: "Rene\u0301e 🧾", order_id: SO-1001, amount: 199, reason: "重复支付 ＳＯ－１ e\u0301 🧾" }
      is: free
    expect: { requests: 1 }
