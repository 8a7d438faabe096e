import { createHash } from 'node:crypto'
import fc from 'fast-check'
import type { Scenario } from '../cases/scenario.ts'
import type { Heading } from './headings.ts'
import type { Draft, Means, Shape } from './shape.ts'

/** One generated scenario, with all that is needed to make a smaller one. */
export interface Sequence {
  heading: Heading
  /** Its place in the property's series. */
  index: number
  shape: Shape
  plan: unknown
  /** The episodes that shrinking has left out, by their place in the draft. */
  dropped: number[]
  draft: Draft
  scenario: Scenario
}

export function sequenceOf(recipe: Omit<Sequence, 'draft' | 'scenario'>): Sequence {
  const { heading, shape, plan, dropped } = recipe
  const draft = shape.write(plan)
  const steps = draft.steps.flatMap((item, at) => (Array.isArray(item) && dropped.includes(at) ? [] : item))
  const hasControl = draft.control !== undefined || steps.some((step) => step.control)
  const { title, covers } = heading
  const whole = { title, covers, ...(!hasControl && { progress: true }), ...draft, steps }
  // As it would be read back from a file: with no undefined member and no shared part.
  return { ...recipe, draft, scenario: JSON.parse(JSON.stringify(whole)) }
}

/** A property's endless series of sequences. Each depends only on the seed, its index and the target's means. */
export async function seriesOf(heading: Heading, means: Means, seed: number): Promise<(index: number) => Sequence> {
  const shapes = (await heading.load()).default(means)
  return (index) => {
    const shape = shapes[index % shapes.length] as Shape
    const own = createHash('sha256').update(`${seed} ${heading.id} ${index}`).digest().readInt32BE()
    const [plan] = fc.sample(shape.plans, { seed: own, numRuns: 1, unbiased: true })
    return sequenceOf({ heading, index, shape, plan, dropped: [] })
  }
}

export function range(from: number, count: number): number[] {
  return Array.from({ length: count }, (_, at) => from + at)
}
