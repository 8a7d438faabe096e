import { expect, test } from 'vitest'
import { hashArguments } from '../../../contract/hash.ts'
import { inspectionOf } from './inspection.ts'
import { auditRecords, OutcomeReader } from './trace.ts'

const call = { id: 'a', tool: 'refund', arguments: '{"b": 2.0, "a": 1}' }
const row = (event: string, detail = {}) => ({ event, detail: { tool: 'refund', ...detail } })
const traceOf = (events, approvals = []) => ({ job: { status: 'dispatched' }, trace: { events }, approvals })
const pending = { id: 7, status: 'pending', tool: 'refund', args_hash: hashArguments({ a: 1, b: 2 }) }

test.each([
  ['succeeded', [row('tool_call'), row('tool_result', { ok: true, status: 200 })], 200],
  ['failed', [row('tool_call'), row('tool_result', { ok: false, status: 403 })], 403],
  ['already_completed', [row('tool_call_deduped', { status: 201 })], 201],
  ['failed', [row('tool_call_deduped', { status: 409 })], 409],
  ['reconciliation_required', [row('tool_call'), row('tool_reconciliation_required')], 0],
  ['reconciliation_required', [row('tool_call'), row('tool_result', { ok: false, status: 0 })], 0],
  ['approval_required', [row('tool_args_drift')], 0],
  ['refused', [row('tool_blocked')], 0],
  ['refused', [row('tool_result', { tool: 'another', ok: true, status: 200 })], 0],
  ['unknown', Array(100).fill(row('tool_call')), 200],
])('the rows of a call say %s, with or without the status', (outcome, rows, status) => {
  for (const told of [{ text: 'x', status }, { text: 'x' }])
    expect(new OutcomeReader().read(traceOf(rows), call, told).outcome).toBe(outcome)
})

test('a call awaits approval only if the hub names a pending one', () => {
  const read = (text: string) => new OutcomeReader().read(traceOf([], [pending]), call, { text, status: 0 }).outcome
  expect([read('approval 7'), read('not allowed'), read('approval 17')]).toEqual([
    'awaiting_approval',
    'refused',
    'refused',
  ])
})

test('of two calls at once, each takes one row', () => {
  const trace = traceOf([row('tool_result', { ok: true, status: 200 }), row('tool_call_deduped', { status: 200 })])
  const reader = new OutcomeReader()
  const outcomes = [429, 200, 200].map((status) => reader.read(trace, call, { text: '', status }).outcome)
  expect(outcomes).toEqual(['refused', 'succeeded', 'already_completed'])
})

test('audit rows become records, and a list that may be cut off is not passed on', () => {
  const rows = [
    { event: 'llm_request', detail: { tools_offered: ['a', 'b'] } },
    row('tool_approval_pending'),
    row('tool_call'),
    row('tool_result', { ok: false }),
  ]
  expect(auditRecords(traceOf(rows)).map(({ kind, tool, ok }) => [kind, tool, ok])).toEqual([
    ['exposure', 'a', undefined],
    ['exposure', 'b', undefined],
    ['approval', 'refund', undefined],
    ['decision', 'refund', undefined],
    ['result', 'refund', false],
  ])
  expect(() => auditRecords(traceOf(Array(100).fill(row('tool_call'))))).toThrow('first 100')
})

test('a diagnostic names its tool, and advice on style is none', () => {
  const diagnostics = [
    { severity: 'warning', path: 'POST /x', code: 'missing_summary', message: 'm' },
    { severity: 'error', path: 'POST /x', code: 'missing_scope', message: 'm' },
  ]
  expect(inspectionOf({ tools: [], diagnostics }, { paths: { '/x': { post: { operationId: 'x' } } } })).toEqual({
    capabilities: [],
    diagnostics: [{ tool: 'x', message: 'missing_scope: m' }],
  })
})
