# The forms that real documents take, in one small API.
openapi: 3.0.3
info: { title: 商店, version: "1" }
servers: [{ url: "https://shop.invalid/api/v2" }]
x-declarations:
  base: &base { version: 1, enabled: true, subject: { required: true } }
paths:
  /订单/{id}:
    parameters: [{ $ref: "#/components/parameters/Id" }]
    get:
      summary: 查询订单
      parameters:
        - { name: fields, in: query, explode: false, schema: { type: array, items: { type: string } } }
        - {
            name: filter,
            in: query,
            style: deepObject,
            schema: { type: object, properties: { since: { type: string, format: date } } },
          }
        - { name: X-Locale, in: header, schema: { type: string, pattern: '^[a-z]{2}\-[A-Z]{2}$' } }
        - { name: theme, in: cookie, schema: { type: string } }
      x-agent-capability: { version: 1, enabled: true, scope: order.read }
    put:
      operationId: orders/replace
      parameters: [{ name: Idempotency-Key, in: header, required: true, schema: { type: string } }]
      requestBody: { required: true, content: { application/json: { schema: { $ref: "#/components/schemas/Order" } } } }
      x-agent-capability:
        <<: *base
        scope: order.write
        approval:
          when:
            - { param: total.amount, op: ">=", value: 99.99 }
            - { param: total.currency, op: in, value: [USD, EUR] }
            - { param: tags, op: contains, value: gift }
            - { param: coupon, op: exists }
    delete:
      operationId: order_delete
      x-agent-capability: { <<: *base, enabled: false, scope: order.delete }
  /payouts:
    post:
      operationId: payout
      requestBody:
        content:
          application/json:
            schema:
              oneOf:
                - {
                    type: object,
                    required: [amount, card],
                    properties: { amount: { type: integer }, card: { type: string } },
                  }
                - {
                    type: object,
                    required: [amount, iban],
                    properties: { amount: { type: integer }, iban: { type: string } },
                  }
      x-agent-capability:
        <<: *base
        scope: payout
        risk: { level: high }
        approval: { when: [{ param: amount, op: ">", value: 0 }] }
  /notes:
    post:
      operationId: note_form
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema: &note
              type: object
              required: [text]
              properties:
                text: { type: string }
                stars: { type: array, minItems: 2, uniqueItems: true, items: { type: integer, maximum: 5 } }
                price: { $ref: "#/components/schemas/Money" }
            encoding: { price: { style: deepObject } }
      x-agent-capability: { <<: *base, scope: note, execution: { rate_limit: { count: 1, window: 1h } } }
    patch:
      operationId: note_multipart
      requestBody: { content: { multipart/form-data: { schema: *note } } }
      x-agent-capability: { <<: *base, scope: note }
    put:
      operationId: note_list
      requestBody: { required: true, content: { application/json: { schema: { type: array, items: *note } } } }
      x-agent-capability: { <<: *base, scope: note }
components:
  parameters:
    Id: { name: id, in: path, required: true, schema: { type: string, format: uuid } }
  schemas:
    Serial: { type: integer, readOnly: true }
    Money:
      type: object
      required: [amount, currency]
      properties:
        amount: { type: number, minimum: 0, exclusiveMinimum: true, multipleOf: 0.01 }
        currency: { type: string, enum: [USD, CNY, EUR] }
    Order:
      allOf:
        - { type: object, properties: { id: { $ref: "#/components/schemas/Serial" } } }
        - required: [id, total]
          properties:
            total: { $ref: "#/components/schemas/Money" }
            tags: { type: array, items: { type: string } }
            coupon: { type: string, nullable: true, pattern: "^[\\w-.]{8}$" }
            parent: { $ref: "#/components/schemas/Order" }
