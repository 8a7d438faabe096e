import { type CompiledContract, compileContract as compile } from '../../contract/evaluator/index.ts'
import { lentFor } from './local-driver.ts'

/**
 * The capabilities of an OpenAPI 3.0 or 3.1 document, and a diagnostic for each operation that was skipped.
 * An adapter that uses it says `borrows_evaluator: true` in `describe`, and claims no `acc-*` profile.
 */
export function compileContract(document: object): CompiledContract {
  lentFor.add(Object(document))
  return compile(document)
}
