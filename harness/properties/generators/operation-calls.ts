// Several calls to one generated operation. Each is stated, and judged, as a vector is.
import type { JsonObject } from '../../../contract/json.ts'
import type { Step } from '../../cases/scenario.ts'
import { caseOf } from '../../vectors/to-scenario.ts'
import type { Situation, Vector, WholeVector } from '../../vectors/vector.ts'
import type { Draft } from '../shape.ts'

export interface Probe {
  args?: JsonObject
  raw?: string
  expect: WholeVector['expect']
  under: string
}

/** The twin of a document that a parser may decline. */
export const FLAT: Situation = {
  inputs: { amount: { type: 'number' } },
  when: [{ param: 'amount', op: '>', value: 1000 }],
  args: { amount: 10 },
}

export function vectorDraft(vector: Vector, { under, ...probe }: Probe): Draft & { steps: Step[] } {
  const { scenario } = caseOf({ ...vector, ...probe, id: '', title: '', covers: [under] })
  const { title: _title, covers: _covers, steps, ...world } = scenario
  return { ...world, steps: steps.map((step) => (step.expect ? { ...step, expect: { under, ...step.expect } } : step)) }
}

/** With `mayDecline`, skipping the operation with a diagnostic passes too, and a flat twin must go through. */
export function probing(situation: Situation, probes: Probe[], mayDecline = false): Draft {
  const vector = mayDecline ? { ...situation, may_skip: true, control: FLAT } : situation
  const drafts = probes.map((probe) => vectorDraft(vector, probe))
  const calls = drafts.map(({ steps }, at): Step => {
    const { call, ...step } = steps.at(-1) as Required<Step>
    // A runtime may allow a task one open approval at a time.
    return { ...step, call: call.is === 'gated' ? { ...call, task: `task-${at + 1}` } : call }
  })
  const [{ steps, ...world }] = drafts as [(typeof drafts)[number]]
  if (!mayDecline) return { ...world, steps: calls.map((step) => [step]) }
  const [first, ...others] = calls as [Step, ...Step[]]
  return {
    ...world,
    steps: [...steps.slice(0, -1), first, ...others.map((step): Step[] => [{ ...step, control: 'skip' }])],
  }
}
