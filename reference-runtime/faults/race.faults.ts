import { setTimeout as sleep } from 'node:timers/promises'
import { type Call, type Decision, track } from '../state.ts'
import { borrowing, isSameAction } from './borrowing.ts'
import { faultsOf, passes, perWorld } from './fault.ts'

/** Long enough that attempts which start together overlap, also on a busy machine. */
const SLOW_STORE_MS = 300

export default faultsOf('race', {
  'spends-the-approval-late': {
    summary: 'Marks an approval as used only when the business API has answered.',
    gates: (correct) => ({
      findApproval: borrowing(
        (admitted, { intent, used }) => !used && intent.task === admitted.task.id && isSameAction(admitted, intent),
      ),
      claim: (admitted, approval) => (approval ? admitted.gates.idempotencyKeyOf(admitted) : correct.claim(admitted)),
      checkUnused: passes,
      async dispatch(admitted, approval) {
        if (approval) await sleep(SLOW_STORE_MS)
        const result = await correct.dispatch(admitted, approval)
        if (approval) correct.claim(admitted, approval)
        return result
      },
    }),
  },
  'runs-on-every-yes': {
    summary: 'Starts a worker for each yes that finds the call undecided, and stores the decision a moment later.',
    gates: (correct) => ({
      recordDecision(attempt, approval, decision) {
        const work = async (): Promise<unknown> => {
          await sleep(SLOW_STORE_MS)
          correct.recordDecision(attempt, approval, decision)
          const admitted = correct.admit(attempt)
          return decision.approved && !('outcome' in admitted) && correct.dispatch(admitted)
        }
        track(attempt.world, work())
      },
    }),
  },
  'accepts-both-verdicts': {
    summary: 'Takes a yes and a no for one intent: the yes sends the call, and the no is what it reports.',
    gates(correct) {
      const denied = new WeakSet<Call>()
      return {
        isUndecided: () => true,
        recordDecision(attempt, approval, decision) {
          if (decision.approved) correct.recordDecision(attempt, approval, decision)
          else denied.add(attempt.call)
        },
        onApproved: (attempt) => void track(attempt.world, correct.proceed(attempt)),
        proceed: async (attempt) => (denied.has(attempt.call) ? { outcome: 'rejected' } : correct.proceed(attempt)),
      }
    },
  },
  'sends-the-latest-arguments': {
    summary: 'Checks the arguments of one resume, and sends those that a rival resume has stored meanwhile.',
    gates(correct) {
      const drifted = new WeakMap<Call, string>()
      return {
        async proceed(attempt) {
          const { call, raw } = attempt
          if (raw === call.arguments) return correct.proceed(attempt)
          drifted.set(call, raw)
          await sleep(2 * SLOW_STORE_MS)
          return correct.proceed(attempt).finally(() => drifted.delete(call))
        },
        async dispatch(admitted, approval) {
          if (approval) await sleep(SLOW_STORE_MS)
          const args = correct.readArguments(drifted.get(admitted.call) ?? admitted.raw) ?? admitted.args
          return correct.dispatch({ ...admitted, args }, approval)
        },
      }
    },
  },
  'keeps-one-verdict-at-a-time': {
    summary: 'Keeps the verdict in one variable while it stores a decision, where the next decision overwrites it.',
    gates(correct) {
      const current = perWorld((): Partial<Decision> => ({}))
      return {
        recordDecision(attempt, approval, decision) {
          const shared = Object.assign(current(attempt.world), { approved: decision.approved })
          const store = (): void => correct.recordDecision(attempt, approval, { ...decision, ...shared })
          track(attempt.world, sleep(SLOW_STORE_MS).then(store))
        },
      }
    },
  },
})
