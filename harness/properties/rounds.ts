// The order in which a long search takes its sequences.
import { type Heading, STATEFUL_MODEL } from './headings.ts'
import { range, type Sequence, seriesOf } from './sequences.ts'
import type { Means } from './shape.ts'

/** A sequence is generated only when its turn comes. */
export type Draw = () => Sequence

/** How many quick sets a property has in a round. The first round is the quick set of `run`. */
function setsIn(round: number, { id, needs }: Heading): number {
  if (round === 0) return 1
  // A restart takes as long as hundreds of sequences, and leaves the runtime cold.
  if (needs.includes('restart')) return round % 4 === 0 ? 2 : 0
  return id === STATEFUL_MODEL ? 40 : 3
}

/** Gives one round after another. Within a round the properties take turns, so that a short search sees each. */
export async function roundsOf(headings: Heading[], means: Means, seed: number): Promise<() => [Heading, Draw][]> {
  const cursors = await Promise.all(
    headings.map(async (heading) => ({ heading, next: 0, sequenceAt: await seriesOf(heading, means, seed) })),
  )
  let round = 0
  return () => {
    const draws = cursors.flatMap((cursor) => {
      const { heading, next, sequenceAt } = cursor
      const count = heading.runs * setsIn(round, heading)
      cursor.next += count
      return range(0, count).map((at) => ({ heading, draw: () => sequenceAt(next + at), place: at / count }))
    })
    round++
    return draws.sort((left, right) => left.place - right.place).map(({ heading, draw }) => [heading, draw])
  }
}
