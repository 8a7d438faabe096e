import type { GeneratedCase } from '../cases/case.ts'
import { HEADINGS } from './headings.ts'

/** The built-in properties. Neither fast-check nor a generator is loaded until one of them searches. */
export const PROPERTIES: GeneratedCase[] = HEADINGS.map((heading) => {
  const { load: _load, ...named } = heading
  return {
    ...named,
    kind: 'property',
    search: async (context) => (await import('./search.ts')).search(heading, context),
  }
})
