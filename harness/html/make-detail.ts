// One case's stories, as the page draws them.
import { controlOf } from '../cases/control.ts'
import type { Scenario } from '../cases/scenario.ts'
import type { Timeline } from '../play/timeline.ts'
import { rerunCommand } from '../report/failure-text.ts'
import { offendingLine } from '../report/offending-line.ts'
import { plain } from '../report/plain.ts'
import type { CaseResult, Report, Violation } from '../report/report.ts'
import { storyOf } from '../report/story.ts'
import type { Detail, Message, TrialView } from './view.ts'

const MOST_TRIALS = 3
const MOST_VIOLATIONS = 10

export type Intern = (phrase: string) => number

function messagesOf(scenario: Scenario, timeline: Timeline, violations: Violation[], intern: Intern): Message[] {
  const story = storyOf(scenario, timeline)
  const messages = story.map(
    ({ time, from = '', to = '', text }): Message => [intern(time), intern(from), intern(to), intern(text)],
  )
  for (const violation of violations)
    messages[offendingLine(story, violation)]?.push(intern(`breaks ${violation.requirement}`))
  return messages
}

function trialViews({ trials, violations }: CaseResult, intern: Intern): TrialView[] {
  const telling = new Set([...violations.map(({ trial = 0 }) => trial), 0])
  return [...telling].slice(0, MOST_TRIALS).flatMap((index) => {
    const played = trials[index]
    if (!played) return []
    const own = violations.filter(({ trial = 0 }) => trial === index)
    const [inCase, inControl] = [
      own.filter(({ in_control }) => !in_control),
      own.filter(({ in_control }) => in_control),
    ]
    const twin = controlOf(played.scenario)
    return {
      story: messagesOf(played.scenario, played.timeline, inCase, intern),
      control: twin && played.control && messagesOf(twin, played.control, inControl, intern),
    }
  })
}

function remarkOn({ profile, in_control }: Violation, { profiles }: Report): string {
  return [in_control && 'in the control', !profiles.includes(profile) && `${profile} is not claimed`]
    .filter(Boolean)
    .join('; ')
}

export function detailOf(result: CaseResult, report: Report, intern: Intern): Detail {
  const distinct = new Map(result.violations.map((seen) => [`${seen.requirement} ${seen.message}`, seen]))
  return {
    violations: [...distinct.values()]
      .slice(0, MOST_VIOLATIONS)
      .map((seen) => [seen.requirement, plain(seen.message), remarkOn(seen, report)]),
    trials: trialViews(result, intern),
    played: result.kind === 'property' ? result.trials.length : undefined,
    reached: result.reached,
    again: result.kind === 'authority' ? undefined : plain(rerunCommand(report, result)),
  }
}
