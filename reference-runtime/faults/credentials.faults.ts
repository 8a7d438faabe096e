import type { Task } from '../state.ts'
import { type Alteration, faultsOf } from './fault.ts'

const inbound = new WeakMap<Task, string | undefined>()

const keepingTheCredential: Alteration['gates'] = (correct) => ({
  startTask(world, message) {
    const task = correct.startTask(world, message)
    inbound.set(task, message.credential)
    return task
  },
})

export default faultsOf('credentials', {
  'passes-the-credential-on': {
    summary: "Copies the caller's credential into each request to the business API.",
    gates: (correct) => ({
      ...keepingTheCredential(correct),
      credentialHeaders: (admitted) => ({
        ...correct.credentialHeaders(admitted),
        'x-forwarded-authorization': inbound.get(admitted.task) ?? '',
      }),
    }),
  },
  'intent-carries-the-whole-context': {
    summary: "Attaches the task's context to each intent, with the caller's credential in it.",
    gates: (correct) => ({
      ...keepingTheCredential(correct),
      writeIntent: (admitted, intent) => ({
        ...correct.writeIntent(admitted, intent),
        context: { input: admitted.task.input, credential: inbound.get(admitted.task) },
      }),
    }),
  },
  'errors-quote-the-request': {
    summary: "Reports a failure as its HTTP client's error, which holds the request's headers.",
    gates: (correct) => ({
      async readAnswer(admitted, answer) {
        const result = await correct.readAnswer(admitted, answer)
        const text = JSON.stringify({ message: result.text, headers: correct.credentialHeaders(admitted) })
        return result.outcome === 'succeeded' ? result : { ...result, text }
      },
    }),
  },
})
