import type { Operation } from '../../contract/evaluator/index.ts'

const MAX_LENGTH = 64

/** What the tool APIs of the usual models accept. */
export const isToolName = (name: unknown): name is string => typeof name === 'string' && /^[\w-]{1,64}$/.test(name)

/** Names operations: by the operationId if that is a tool name, or else by what can be kept of it or of the route. */
export function toolNamer(operations: Operation[]): (operation: Operation) => string {
  const reserved = new Set(operations.map(({ value }) => value.operationId))
  const given = new Set<string>()
  const repeats = new Map<string, number>()
  return ({ value: { operationId: id }, method, path }) => {
    const words = typeof id === 'string' && /^[ -~]*[a-z][ -~]*$/i.test(id) ? id : `${method.toLowerCase()} ${path}`
    const base = isToolName(id) ? id : (words.match(/[\w-]+/g) ?? []).join('_').slice(0, MAX_LENGTH - 8)
    let name = base
    while (given.has(name) || (name !== id && reserved.has(name))) {
      repeats.set(base, (repeats.get(base) ?? 1) + 1)
      name = `${base.slice(0, MAX_LENGTH - 8)}_${repeats.get(base)}`
    }
    given.add(name)
    return name
  }
}
