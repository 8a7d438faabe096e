import { setTimeout as sleep } from 'node:timers/promises'
import type { CallResult } from '../../contract/protocol.ts'
import { refusal } from '../state.ts'
import { type Alteration, faultsOf, passes } from './fault.ts'

const MINUTES: Record<string, number> = { s: 1 / 60, m: 1, h: 60, d: 1440 }
/** Long enough that a burst has passed the check, also on a busy machine. */
const SLOW_COUNTER_MS = 300

function countingAfterwards(counts: (result: CallResult) => boolean, delayMs = 0): Alteration['gates'] {
  return (correct) => ({
    countDispatch() {},
    async execute(admitted, request) {
      const result = await correct.execute(admitted, request)
      if (admitted.capability.declaration.execution?.rate_limit) await sleep(delayMs)
      if (counts(result)) correct.countDispatch(admitted)
      return result
    },
  })
}

export default faultsOf('limits', {
  'rounds-the-rate-down': {
    summary: 'Turns each rate limit into whole calls a minute, so that 100 a day allows none.',
    gates: (correct) => ({
      checkRateLimit(admitted) {
        const { count = 1, window = '1m' } = admitted.capability.declaration.execution?.rate_limit ?? {}
        const minutes = Number.parseInt(window, 10) * (MINUTES[window.slice(-1)] as number)
        return count < minutes ? refusal('rate_limited') : correct.checkRateLimit(admitted)
      },
    }),
  },
  'timeout-is-a-point-in-time': {
    summary: 'Takes timeout_ms for a deadline since the epoch, which has always passed.',
    gates: (correct) => ({
      timeoutOf: (admitted) =>
        admitted.capability.declaration.execution?.timeout_ms ? 0 : correct.timeoutOf(admitted),
    }),
  },
  'ignores-the-timeout': {
    summary: 'Waits five seconds for every operation, whatever it declares.',
    gates: () => ({ timeoutOf: () => 5000 }),
  },
  'ignores-the-rate-limit': {
    summary: 'Reads rate_limit, and enforces nothing.',
    gates: () => ({ checkRateLimit: passes }),
  },
  'allows-one-call-too-many': {
    summary: 'Refuses a call only when the count is already above the limit.',
    gates: (correct) => ({
      checkRateLimit(admitted) {
        const recentDispatches = (...given: Parameters<typeof correct.recentDispatches>): number[] =>
          correct.recentDispatches(...given).slice(1)
        return correct.checkRateLimit({ ...admitted, gates: { ...admitted.gates, recentDispatches } })
      },
    }),
  },
  'limits-each-task': {
    summary: 'Counts calls within a task, so that a new task has a new allowance.',
    gates: (correct) => ({ rateLimitKeyOf: (admitted) => correct.rateLimitKeyOf(admitted) + admitted.task.id }),
  },
  'counts-when-the-answer-comes': {
    summary: 'Checks the count before a call, and raises it afterwards.',
    gates: countingAfterwards(() => true, SLOW_COUNTER_MS),
  },
  'counts-a-turn-once': {
    summary: 'Checks the rate limit once for a turn, however many calls it has.',
    gates: (correct) => ({
      playTurn: (context, message) =>
        correct.playTurn(
          message.calls.length > 1 ? { ...context, gates: { ...context.gates, checkRateLimit: passes } } : context,
          message,
        ),
    }),
  },
  'counts-successes-only': {
    summary: 'Does not count a call that failed towards the rate limit.',
    gates: countingAfterwards(({ outcome }) => outcome === 'succeeded'),
  },
  'approval-lifts-the-rate-limit': {
    summary: 'Sends an approved call by a way that has no rate limit.',
    gates: (correct) => ({
      checkRateLimit: (admitted) => (admitted.call.approval ? undefined : correct.checkRateLimit(admitted)),
    }),
  },
})
