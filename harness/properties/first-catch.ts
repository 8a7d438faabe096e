// Whether the generated cases of the default run catch a runtime, found with as few plays as can be.
import type { Stage } from '../play/stage.ts'
import { HEADINGS, type Heading } from './headings.ts'
import { range, type Sequence, seriesOf } from './sequences.ts'
import { can, type Means } from './shape.ts'
import { playerOf, trySequence } from './try-sequence.ts'

const AT_ONCE = 16
const quickSets = new Map<string, Promise<Sequence[]>>()

function quickSetOf(heading: Heading, { abilities, tampers, openapi }: Means, seed: number): Promise<Sequence[]> {
  const key = JSON.stringify([heading.id, abilities, tampers, openapi, seed])
  const sequences =
    quickSets.get(key) ??
    seriesOf(heading, { abilities, tampers, openapi }, seed).then((series) => range(0, heading.runs).map(series))
  quickSets.set(key, sequences)
  return sequences
}

/**
 * The id of a property whose quick set shows a violation, if any does. `hints` are families and requirement ids that
 * the runtime is thought to break: they only say where to look first.
 */
export async function firstCatch(stage: Stage, seed: number, hints: string[] = []): Promise<string | undefined> {
  const likelihood = ({ id, covers }: Heading): number =>
    2 * Number(hints.includes(id.split('/')[0] as string)) + Number(covers.some((one) => hints.includes(one)))
  const headings = HEADINGS.filter(({ needs }) => can(stage.description, ...needs))
  for (const heading of headings.toSorted((left, right) => likelihood(right) - likelihood(left))) {
    const sequences = await quickSetOf(heading, stage.description, seed)
    const play = playerOf(stage, heading.id)
    // Sequences that restart the runtime share their restarts only if they are played together.
    const size = likelihood(heading) > 0 && !heading.needs.includes('restart') ? AT_ONCE : sequences.length
    for (let from = 0; from < sequences.length; from += size) {
      const results = await Promise.all(sequences.slice(from, from + size).map((one) => trySequence(play, one)))
      if (results.some(({ trial }) => trial.violations.length > 0)) return heading.id
    }
  }
  return undefined
}
