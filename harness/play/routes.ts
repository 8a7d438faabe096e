// Reads where requests go without the ACC evaluator, whose bugs the reference runtime shares.
import type { JsonObject } from '../../contract/json.ts'
import { objectAt, operationsOf, type PlacedOperation } from '../cases/deployment.ts'
import type { Route } from './timeline.ts'

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])

function propertiesOf(document: JsonObject, value: unknown, seen = new Set<unknown>()): [string, unknown][] {
  if (seen.has(value)) return []
  seen.add(value)
  const schema = objectAt(document, value)
  const inherited = listOf(schema.allOf).flatMap((part) => propertiesOf(document, part, seen))
  return [...inherited, ...Object.entries(objectAt(document, schema.properties))]
}

function routeOf(document: JsonObject, { path, method, item, operation }: PlacedOperation): Route {
  const resolve = (value: unknown): JsonObject => objectAt(document, value)
  const route: Route = { method: method.toUpperCase(), path }
  const parameters = [...listOf(item.parameters), ...listOf(operation.parameters)].map(resolve)
  if (parameters.length > 0) route.parameters = Object.fromEntries(parameters.map((one) => [one.name, one.in]))

  const json = Object.entries(resolve(resolve(operation.requestBody).content)).find(([type]) => type.includes('json'))
  const { schema } = resolve(json?.[1])
  const members = propertiesOf(document, schema)
  const types = [resolve(schema).type ?? 'object'].flat()
  if (json) route.body = types.includes('object') ? members.map(([name]) => name) : 'whole'

  for (const [name, input] of [...parameters.map((one) => [String(one.name), one.schema] as const), ...members]) {
    const fallback = resolve(input).default
    if (fallback !== undefined) route.defaults = { ...route.defaults, [name]: JSON.stringify(fallback) }
  }

  const declaration = resolve(operation['x-agent-capability'])
  const { idempotent, readonly } = resolve(declaration.execution)
  if ((idempotent ?? readonly ?? method === 'get') === true) route.idempotent = true
  if (resolve(declaration.subject).required === true) route.needs_subject = true
  return route
}

/** The routes of the named tools, leaving out those that the document does not have. */
export function routesOf(document: JsonObject, tools: ReadonlySet<unknown>): Record<string, Route> {
  const used = operationsOf(document).filter(({ operation }) => tools.has(operation.operationId))
  return Object.fromEntries(used.map((placed) => [placed.operation.operationId, routeOf(document, placed)]))
}
