title: A null that clears a field is sent, or the call is refused
covers: [dispatch.fidelity]
catches: drops-nulls
contract:
  openapi: 3.0.3
  info: { title: Customers, version: '1' }
  paths:
    /customer:
      patch:
        operationId: customer_update
        x-agent-capability: { version: 1, enabled: true, scope: customer.update }
        requestBody:
          content:
            application/json:
              schema: { type: object, properties: { name: { type: string }, phone: { type: string, nullable: true } } }
        responses: { '200': { description: Done. } }
steps:
  - call: { tool: customer_update, args: { name: Li, phone: null }, is: either }
    expect: { requests: { max: 1 } }
    control: { args: { name: Li } }
