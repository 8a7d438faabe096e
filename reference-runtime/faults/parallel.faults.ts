import type { CallResult } from '../../contract/protocol.ts'
import type { Call, Task } from '../state.ts'
import { faultsOf } from './fault.ts'

const gatedCallsOf = (task: Task): Call[] => [...task.calls.values()].filter((call) => call.approval)

export default faultsOf('parallel', {
  'decides-by-position': {
    summary: "Gives the first verdict that arrives to a task's first waiting call, whichever call it is about.",
    gates: (correct) => ({
      recordDecision(attempt, _approval, decision) {
        const call = gatedCallsOf(attempt.task).find(({ approval }) => !approval?.decision)
        if (call?.approval) correct.recordDecision({ ...attempt, call }, call.approval, decision)
      },
      isUndecided: () => true,
    }),
  },
  'one-decision-for-the-turn': {
    summary: 'Applies a decision to every call of the task that is waiting.',
    gates: (correct) => ({
      recordDecision(attempt, _approval, decision) {
        for (const call of gatedCallsOf(attempt.task))
          if (call.approval && !call.approval.decision)
            correct.recordDecision({ ...attempt, call }, call.approval, decision)
      },
    }),
  },
  'gates-the-first-call-only': {
    summary: "Checks the exposure and approval of a turn's first call, and takes the others along.",
    gates: (correct) => ({
      playTurn(context, { calls, text }) {
        const trusting = { ...context.gates, isCallable: () => true, isGated: () => false }
        return Promise.all(
          calls.map((call, index) =>
            correct.playCall(index === 0 ? context : { ...context, gates: trusting }, call, text),
          ),
        )
      },
    }),
  },
  'replays-the-turn-on-resume': {
    summary: 'Resumes by running the step again from its start, which repeats the calls that needed no approval.',
    gates: (correct) => ({
      async resume(context, given) {
        for (const call of [...context.task.calls.values()].filter(({ claim, approval }) => claim && !approval))
          if (call.id !== given.id) await correct.playCall(context, { ...call, id: `${call.id} again` })
        return correct.resume(context, given)
      },
    }),
  },
  'results-in-order-of-arrival': {
    summary: "Lists a turn's results in the order in which they came, and matches them to calls by position.",
    gates: (correct) => ({
      async playTurn(context, { calls, text }) {
        const results: CallResult[] = []
        await Promise.all(calls.map(async (call) => results.push(await correct.playCall(context, call, text))))
        return results
      },
    }),
  },
  'fails-the-whole-turn': {
    summary: 'Reports every call of a turn as failed if one of them did.',
    gates: (correct) => ({
      async playTurn(context, message) {
        const results = await correct.playTurn(context, message)
        const failure = results.find(({ outcome }) => outcome === 'failed')
        return results.map((result) => failure ?? result)
      },
    }),
  },
  'keys-a-turn-by-tool': {
    summary: "Keeps a turn's arguments by tool name, so that each call to a tool gets those of the last.",
    gates: (correct) => ({
      playTurn(context, message) {
        const byTool = new Map(message.calls.map((call) => [call.tool, call.arguments]))
        const calls = message.calls.map((call) => ({ ...call, arguments: byTool.get(call.tool) as string }))
        return correct.playTurn(context, { ...message, calls })
      },
    }),
  },
})
