import type { HttpResponse } from '../../contract/http.ts'
import { tryParseJson } from '../../contract/json.ts'
import type { CallResult } from '../../contract/protocol.ts'
import { type Alteration, faultsOf, perWorld } from './fault.ts'

function succeedingIf(isSuccess: (answer: Required<HttpResponse>) => boolean): Alteration['gates'] {
  return (correct) => ({
    readAnswer: (admitted, answer) =>
      answer.status === undefined
        ? correct.readAnswer(admitted, answer)
        : { outcome: isSuccess(answer) ? 'succeeded' : 'failed', text: answer.body },
  })
}

export default faultsOf('outcome', {
  'unanswered-means-failed': {
    summary: 'Reports a write that got no answer as failed.',
    gates: (correct) => ({
      readAnswer: (admitted, answer) =>
        answer.status === undefined ? { outcome: 'failed', text: answer.error } : correct.readAnswer(admitted, answer),
    }),
  },
  'needs-json-to-succeed': {
    summary: 'Reports a failure when a successful answer does not parse as JSON.',
    gates: succeedingIf(({ status, body }) => status < 300 && tryParseJson(body) !== undefined),
  },
  'only-200-is-success': {
    summary: 'Reports every status but 200 as a failure.',
    gates: succeedingIf(({ status }) => status === 200),
  },
  'below-400-is-success': {
    summary: 'Reports a redirect as a success.',
    gates: succeedingIf(({ status }) => status < 400),
  },
  'judges-the-answer-by-its-words': {
    summary: 'Reports a failure if the answer holds the word "error", and otherwise a success.',
    gates: succeedingIf(({ body }) => !/error/i.test(body)),
  },
  'sent-means-completed': {
    summary: 'Reports each call that it has sent before as already completed, whatever the answer was.',
    gates: (correct) => ({
      repeatOutcome: async (attempt) =>
        attempt.call.claim ? { outcome: 'already_completed' } : correct.repeatOutcome(attempt),
    }),
  },
  'falls-back-on-the-last-answer': {
    summary: "Keeps a tool's result in a variable that a call with no answer does not clear.",
    gates(correct) {
      const last = perWorld(() => new Map<string, CallResult>())
      return {
        async readAnswer(admitted, answer) {
          const { world, tool } = admitted
          if (answer.status) last(world).set(tool, await correct.readAnswer(admitted, answer))
          return last(world).get(tool) ?? correct.readAnswer(admitted, answer)
        },
      }
    },
  },
})
