import type { Report, Status, Verdict } from './report.ts'

export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`

/** The exit status and its reasons. It is computed once, before any formatting. */
export function verdictOf(report: Omit<Report, 'verdict'>): Verdict {
  const having = (status: Status): number => report.cases.filter((item) => item.status === status).length
  const failed = new Set(report.cases.filter(({ status }) => status === 'fail').map(({ id }) => id))
  const elsewhere = report.violations.filter((one) => report.profiles.includes(one.profile) && !failed.has(one.case))
  const say = (count: number, sentence: string): string[] => (count > 0 ? [sentence] : [])
  const against = [
    ...say(failed.size, `${counted(failed.size, 'case')} failed.`),
    ...say(elsewhere.length, `Other cases showed ${counted(elsewhere.length, 'violation')} of a claimed profile.`),
    ...say(
      having('unsupported'),
      `The runtime lacks an ability for ${counted(having('unsupported'), 'case')} of a claimed profile.`,
    ),
    ...say(report.strays.length, `${counted(report.strays.length, 'request')} came too late or for no world.`),
  ]
  const open = [
    ...say(having('inconclusive'), `${counted(having('inconclusive'), 'case was', 'cases were')} inconclusive.`),
    ...say(report.unfinished, `The run was interrupted with ${counted(report.unfinished, 'case')} unfinished.`),
    ...say(Number(report.cases.length + report.unfinished === 0), 'No case was played.'),
  ]
  return { exit: against.length > 0 ? 1 : open.length > 0 ? 2 : 0, reasons: [...against, ...open] }
}
