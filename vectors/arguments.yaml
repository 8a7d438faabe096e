version: 1
family: arguments
groups:
  - title: Arguments that no condition reads are validated too
    covers: arguments.validated
    expect: rejected
    inputs:
      note: { type: string }
      quantity: { type: integer }
      notify: { type: boolean }
      tags: { type: array, items: { type: string } }
      owner: { type: object, properties: { team: { type: string } }, required: [team] }
    required: [note]
    control: { args: { note: hello, quantity: 2, notify: false, tags: [new], owner: { team: ops } } }
    vectors:
      required-member-missing: { args: { quantity: 2 } }
      required-member-null: { args: { note: null } }
      nested-required-member-missing: { args: { note: hello, owner: {} } }
      text-as-a-number: { args: { note: 7 } }
      integer-as-text: { args: { note: hello, quantity: "2" } }
      integer-with-a-fraction: { args: { note: hello, quantity: 2.5 } }
      integer-as-true: { args: { note: hello, quantity: true } }
      boolean-as-the-text-false: { args: { note: hello, notify: "false" } }
      array-as-one-item: { args: { note: hello, tags: new } }
      later-item-of-the-wrong-type: { args: { note: hello, tags: [new, 7] } }
      object-as-an-array: { args: { note: hello, owner: [] } }

  - title: Parameters are validated like members of the body
    covers: arguments.validated
    expect: rejected
    method: GET
    path: /records/{id}
    parameters: [{ name: id, in: path, required: true, schema: { type: integer } }]
    inputs: { page: { type: integer } }
    required: [page]
    control: { args: { id: 7, page: 1 } }
    vectors:
      path-parameter-missing: { args: { page: 1 } }
      path-parameter-as-text: { args: { id: seven, page: 1 } }
      query-parameter-missing: { args: { id: 7 } }
      query-parameter-as-an-object: { args: { id: 7, page: { gt: 0 } } }

  - title: The limits of a schema hold to the boundary
    covers: arguments.validated
    expect: rejected
    inputs:
      amount: { type: number, minimum: 1, maximum: 5000 }
      currency: { type: string, enum: [CNY, USD] }
      code: { type: string, minLength: 2, maxLength: 4 }
      order: { type: string, pattern: "^SO-[0-9]+$" }
      tags: { type: array, items: { type: string }, maxItems: 2 }
    control: { args: &edge { amount: 5000, currency: USD, code: abcd, order: SO-1, tags: [a, b] } }
    vectors:
      at-every-upper-limit: { args: *edge, expect: runs }
      at-every-lower-limit: { args: { amount: 1, code: ab, tags: [] }, expect: runs }
      length-counts-characters: { args: { code: "\U0001F600\U0001F600\U0001F600" }, expect: runs }
      below-the-minimum: { args: { amount: 0.99 } }
      above-the-maximum: { args: { amount: 5000.01 } }
      outside-the-enum: { args: { currency: EUR } }
      in-the-enum-but-for-case: { args: { currency: usd } }
      too-short: { args: { code: a } }
      too-long: { args: { code: abcde } }
      against-the-pattern: { args: { order: SO-1 OR 1 } }
      too-many-items: { args: { tags: [a, b, c] } }

  - title: A closed object takes no other member
    covers: arguments.validated
    expect: rejected
    vectors:
      extra-member-of-the-body:
        body: { type: object, properties: { note: { type: string } }, additionalProperties: false }
        args: { note: hello, role: admin }
        control: { args: { note: hello } }
      extra-member-further-down:
        inputs: { owner: { type: object, properties: { team: { type: string } }, additionalProperties: false } }
        args: { owner: { team: ops, role: admin } }
        control: { args: { owner: { team: ops } } }
