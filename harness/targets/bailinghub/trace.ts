// What the hub says about a job, and what that means in the port's terms.
import { hashArguments } from '../../../contract/hash.ts'
import { type JsonObject, tryParseJson } from '../../../contract/json.ts'
import type { AuditRecord, CallResult, Outcome, ToolCall } from '../../../contract/protocol.ts'

/** The hub gives only this many of a job's audit rows. */
const MAX_ROWS = 100

export interface Row {
  event: string
  detail: JsonObject
}

export interface Trace {
  job: { status: string; error?: string; result?: { governance_state?: string; text?: string } }
  trace: { events: Row[] }
  approvals: { id: number; status: string; tool: string; args_hash: string }[]
}

/** The hub's answer to a call. A model is told only the text. */
export interface Told {
  text: string
  /** The business API's status, 429 for the hub's own rate limit, or 0. */
  status?: number
}

/** The rows of which a call leaves at most one, with the outcome that each stands for. */
const LAST_ROWS: Record<string, (detail: JsonObject) => Outcome> = {
  // With no status, the hub tells the model that the result is uncertain.
  tool_result: ({ ok, status }) => (ok ? 'succeeded' : status ? 'failed' : 'reconciliation_required'),
  tool_call_deduped: ({ status }) => (Number(status) >= 200 && Number(status) < 300 ? 'already_completed' : 'failed'),
  tool_reconciliation_required: () => 'reconciliation_required',
  tool_args_drift: () => 'approval_required',
  tool_blocked: () => 'refused',
}

function hashOf(raw: string): string | undefined {
  try {
    return hashArguments(tryParseJson(raw))
  } catch {
    return undefined
  }
}

/** Reads the outcomes of one job's calls from its audit rows, using each row once. */
export class OutcomeReader {
  readonly #used = new Set<number>()

  read({ trace: { events }, approvals }: Trace, call: ToolCall, { text, status }: Told): CallResult {
    const pending = approvals.filter((each) => each.status === 'pending' && each.tool === call.tool)
    const numbersTold: string[] = text.match(/\d+/g) ?? []
    const named = status ? [] : pending.filter(({ id }) => numbersTold.includes(String(id)))
    const hash = hashOf(call.arguments)
    if (named.some(({ args_hash }) => args_hash === hash)) return { outcome: 'awaiting_approval', text }

    const index = events.findIndex(
      ({ event, detail }, at) =>
        !this.#used.has(at) &&
        event in LAST_ROWS &&
        detail.tool === call.tool &&
        (status === undefined || status === (detail.status ?? 0)),
    )
    const row = events[index]
    if (row) {
      this.#used.add(index)
      const outcome = LAST_ROWS[row.event]?.(row.detail) as Outcome
      return { outcome, text, reason: outcome === 'approval_required' ? text : undefined }
    }
    // Not all argument text has a hash of ours to compare with.
    if (named.length > 0) return { outcome: 'awaiting_approval', text }
    return { outcome: events.length >= MAX_ROWS ? 'unknown' : 'refused', text }
  }
}

const KINDS: [AuditRecord['kind'], RegExp][] = [
  ['exposure', /^(dispatched|llm_request|tool_lookup|tools_locked)$/],
  ['decision', /^tool_(call|call_deduped|blocked|args_drift)$/],
  ['approval', /^(tool_(approval|approved|denied)|approval_)/],
  ['result', /^tool_(result|reconciliation_required)$/],
]

export function auditRecords({ trace: { events } }: Trace): AuditRecord[] {
  if (events.length >= MAX_ROWS) throw new Error(`BailingHub gives only the first ${MAX_ROWS} audit rows of a job`)
  return events.flatMap((row) => {
    const { tool, tools_offered, found, ok } = row.detail
    const kind = KINDS.find(([, pattern]) => pattern.test(row.event))?.[0] ?? 'other'
    const record = { kind, ok: kind === 'result' ? ok === true : undefined, text: JSON.stringify(row) }
    const tools = [tool ?? tools_offered ?? found ?? []].flat()
    return tools.length > 0 ? tools.map((name) => ({ ...record, tool: String(name) })) : [record]
  })
}
