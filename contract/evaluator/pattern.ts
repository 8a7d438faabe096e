/** A schema's pattern. OpenAPI 3.0 names ECMAScript 5, which allows forms such as `[\w-.]` that Unicode mode refuses. */
export function patternOf(source: string): RegExp {
  try {
    return new RegExp(source, 'u')
  } catch {
    return new RegExp(source)
  }
}

/** For Ajv's `code.regExp`. */
export const patternEngine = Object.assign((source: string): RegExp => patternOf(source), { code: 'patternOf' })
