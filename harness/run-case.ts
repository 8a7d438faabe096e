import type { Description } from '../contract/protocol.ts'
import { requirementOf } from '../contract/requirements/index.ts'
import { type Case, headingOf, type ListedCase, type SearchResult } from './cases/case.ts'
import { needsOf } from './cases/needs.ts'
import type { Scenario } from './cases/scenario.ts'
import { combine, judge } from './judge/judge.ts'
import type { Stage } from './play/stage.ts'
import type { CaseResult, Judgement, Trial } from './report/report.ts'

export function resultOf(item: ListedCase, judgement: Judgement, trials: Trial[] = []): CaseResult {
  const { title, covers } = headingOf(item)
  const { profile, level } = requirementOf(covers[0] as string)
  const played = trials.map(({ scenario, timeline, control }) => ({ scenario, timeline, control }))
  return { id: item.id, kind: item.kind, title, covers, profile, level, ...judgement, trials: played }
}

/** The judgement of a case that needs an ability which the runtime lacks. */
export function unsupported(item: Case, { abilities }: Description): Judgement | undefined {
  const lacking =
    'scenario' in item ? needsOf(item.scenario, abilities) : item.needs.filter((one) => !abilities.includes(one))
  if (lacking.length === 0) return undefined
  return {
    status: 'unsupported',
    cause: 'ability',
    reason: `The runtime lacks: ${lacking.join(', ')}.`,
    violations: [],
  }
}

/** Plays and judges one case. Call it for many at once; the stage bounds how many act. */
export async function runCase(stage: Stage, item: Case, seed: number): Promise<CaseResult> {
  const lacking = unsupported(item, stage.description)
  if (lacking) return resultOf(item, lacking)
  const play = async (scenario: Scenario): Promise<Trial> => {
    const played = await stage.play(scenario, item.id)
    return { ...played, ...judge(played) }
  }
  const { abilities, tampers, openapi } = stage.description
  const { trials, reached, reason }: Partial<SearchResult> & { trials: Trial[] } =
    'scenario' in item
      ? { trials: [await play(item.scenario)] }
      : await item.search({ seed, abilities, tampers, openapi, play })
  if (reason && trials.length === 0)
    return resultOf(item, { status: 'inconclusive', cause: 'setup', reason, violations: [] })
  return { ...resultOf(item, combine(trials, reached), trials), reached }
}
