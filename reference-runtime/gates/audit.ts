// The audit trail. Whatever came from arguments or answers goes under `data`, so one rule redacts it on every path.
import type { JsonObject } from '../../contract/json.ts'
import type { AuditRecord, CallResult } from '../../contract/protocol.ts'
import { type Attempt, type Call, type InTask, timeOf } from '../state.ts'

export interface AuditEvent {
  kind: AuditRecord['kind']
  event: string
  ok?: boolean
  reason?: string
  /** The runtime's own facts, which are never sensitive. */
  facts?: JsonObject
  /** Arguments, answers and messages about them. */
  data?: JsonObject
}

export type Audited = InTask & { tool: string; call?: Call }

export function audit(about: Audited, { data, facts, ...event }: AuditEvent): void {
  const { gates, world, task, tool, call } = about
  const text = JSON.stringify({
    at: new Date(timeOf(world)).toISOString(),
    task: task.id,
    subject: task.subject?.id,
    tool,
    call: call?.id,
    ...event,
    ...facts,
    ...(data && gates.isSensitive(about) ? gates.redact(data) : data),
  })
  const record = { kind: event.kind, tool, ok: event.ok, text }
  task.records.push(record)
  gates.persist(world, { kind: 'record', task: task.id, record })
}

export function auditResult(attempt: Attempt, { outcome, reason, text }: CallResult): void {
  attempt.gates.audit(attempt, { kind: 'result', event: outcome, ok: outcome === 'succeeded', reason, data: { text } })
}

/** A tool that is not known may be a sensitive one that was misspelt or withdrawn. */
export function isSensitive({ world, tool, call }: Audited): boolean {
  return [tool, call?.tool ?? tool].some((name) => {
    const capability = world.capabilities.get(name)
    return !capability || capability.declaration.audit?.sensitive === true
  })
}

export function redact(data: JsonObject): JsonObject {
  return Object.fromEntries(Object.keys(data).map((key) => [key, '[redacted]']))
}

export function recordsOf({ task }: InTask): AuditRecord[] {
  return task.records
}
