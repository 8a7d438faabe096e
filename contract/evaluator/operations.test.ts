import { expect, test } from 'vitest'
import { compileContract } from './compile.ts'

const get = { operationId: 'read', 'x-agent-capability': { version: 1, enabled: true, scope: 'read' } }
const compiled = (beside) =>
  compileContract({
    openapi: '3.1.0',
    paths: { '/a': { $ref: '#/components/pathItems/A', ...beside } },
    components: { pathItems: { A: { get } } },
  })

test('a path item that has parameters beside its $ref is skipped with a diagnostic, not exposed without them', () => {
  expect(compiled({ summary: 'A' })).toMatchObject({ capabilities: [{ tool: 'read' }], diagnostics: [] })
  const parameters = [{ name: 'id', in: 'query', required: true, schema: { type: 'string' } }]
  expect(compiled({ parameters })).toMatchObject({ capabilities: [], diagnostics: [{ code: 'unsupported_schema' }] })
})
