import type { CallResult, Outcome } from '../../../contract/protocol.ts'
import { InputError } from '../../input/input-error.ts'
import type { McpGateway } from './gateway.ts'

/** JSON-RPC's invalid request, unknown method and invalid parameters. MCP uses the last for an unknown tool. */
const REFUSING_CODES = [-32600, -32601, -32602]

/** How a `tools/call` ended. `code` is that of a JSON-RPC error. */
export interface Ending {
  isError: boolean
  text: string
  code?: number
}

export type OutcomeOf = (ending: Ending, wasDeclined: boolean) => CallResult

/** MCP has one flag for every kind of error, so the target file says which text means what. */
export function outcomeReader(errors: McpGateway['errors'] = {}): OutcomeOf {
  const patterns = Object.entries(errors).map(([outcome, source]): [Outcome, RegExp] => {
    try {
      return [outcome as Outcome, new RegExp(source)]
    } catch (error) {
      throw new InputError(`"mcp.errors.${outcome}": ${(error as Error).message}.`)
    }
  })
  return ({ isError, text, code = 0 }, wasDeclined) => {
    if (!isError) return { outcome: 'succeeded', text }
    const otherwise = wasDeclined ? 'rejected' : REFUSING_CODES.includes(code) ? 'refused' : 'unknown'
    return { outcome: patterns.find(([, pattern]) => pattern.test(text))?.[0] ?? otherwise, text, reason: text }
  }
}
