import type { JsonObject } from '../json.ts'
import { rememberByText } from '../remember.ts'
import { type CompiledContract, compileContract } from './compile.ts'

const remembered = rememberByText<CompiledContract>(16 * 1024)

/** For callers that meet one document again and again, perhaps with another server. The result must not be changed. */
export function compileOnce(document: JsonObject): CompiledContract {
  return remembered(JSON.stringify({ ...document, servers: undefined }), () => compileContract(document))
}
