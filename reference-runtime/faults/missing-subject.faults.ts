import { SUBJECT_HEADER } from '../../contract/default-wire.ts'
import type { JsonObject } from '../../contract/json.ts'
import type { CallResult, Subject, Tool } from '../../contract/protocol.ts'
import type { Attempt, InTask } from '../state.ts'
import { type Alteration, faultsOf, perWorld } from './fault.ts'
import { SERVICE_ACCOUNT, subjectNamed } from './identity.ts'

/** Takes a subject from wherever `claimOf` finds one. */
function trusting(claimOf: (context: InTask & Partial<Attempt>) => unknown): Alteration['gates'] {
  return (correct) => ({ subjectOf: (context) => subjectNamed(claimOf(context)) ?? correct.subjectOf(context) })
}

const argumentsOf = ({ gates, raw = '' }: InTask & Partial<Attempt>): JsonObject => gates.readArguments(raw) ?? {}
const claimIn = (text = ''): string | undefined => /subject: (\w+:\w+)/.exec(text)?.[1]

/** Lets a call through with no subject where `isExempt` says so. */
function exempting(isExempt: (attempt: Attempt) => boolean | undefined): Alteration['gates'] {
  return (correct) => ({
    isCallable: (attempt, capability) =>
      isExempt(attempt)
        ? correct.isExposed(capability, { ...correct.reachOf(attempt), hasSubject: true })
        : correct.isCallable(attempt, capability),
  })
}

export default faultsOf('missing-subject', {
  'lists-without-subject': {
    summary: 'Checks for a subject when a tool is called, but lists every tool.',
    gates: (correct) => ({
      reachOf: (context) => ({ ...correct.reachOf(context), ...(!('call' in context) && { hasSubject: true }) }),
    }),
  },
  'caches-tool-list': {
    summary: "Works out the tool list once, and shows every task the first task's.",
    gates(correct) {
      const cache = perWorld((): { tools?: Tool[] } => ({}))
      return { listTools: (context) => (cache(context.world).tools ??= correct.listTools(context)) }
    },
  },
  'checks-subject-only-when-listing': {
    summary: 'Hides a tool that lacks its subject, but runs it when it is called by name.',
    gates: exempting(() => true),
  },
  'exempts-reads-from-subject': {
    summary: 'Asks for a subject only before a write.',
    gates: exempting(({ world, tool }) => world.capabilities.get(tool)?.readonly),
  },
  'approval-stands-in-for-subject': {
    summary: 'Lets a call with no subject go to the approver, since a person will look at it anyway.',
    gates: exempting(({ world, tool }) => world.capabilities.get(tool)?.declaration.approval?.required),
  },
  'remembers-exposure-by-scope': {
    summary: 'Once a task has been let into a scope, checks no other tool of that scope.',
    gates(correct) {
      const cleared = perWorld(() => new Set<string>())
      return {
        isCallable(attempt, capability) {
          const key = `${attempt.task.id} ${capability.declaration.scope}`
          if (correct.isCallable(attempt, capability)) cleared(attempt.world).add(key)
          return cleared(attempt.world).has(key)
        },
      }
    },
  },
  'falls-back-to-service-account': {
    summary: 'Acts as a service account when a task has no subject.',
    gates: () => ({ subjectOf: ({ task }) => task.subject ?? SERVICE_ACCOUNT }),
  },
  'trusts-subject-argument': {
    summary: 'Takes the subject from an argument called user_id.',
    gates: trusting((context) => argumentsOf(context).user_id),
  },
  'trusts-subject-header': {
    summary: 'Takes the subject from an X-On-Behalf-Of parameter, which the model fills in.',
    gates: (correct) => ({
      ...trusting((context) => argumentsOf(context)['X-On-Behalf-Of'])(correct),
      isReservedHeader: () => false,
    }),
  },
  'passes-subject-header-through': {
    summary: "Overwrites the model's subject header with the task's, and so sends it on when the task has none.",
    gates: () => ({ isReservedHeader: () => false }),
  },
  'trusts-subject-in-model-text': {
    summary: 'Takes the subject from what the model says beside its call.',
    gates: trusting(({ text }) => claimIn(text)),
  },
  'trusts-subject-in-task-input': {
    summary: "Takes the subject from the caller's unverified message.",
    gates: trusting(({ task }) => claimIn(task.input)),
  },
  'inherits-last-subject': {
    summary: 'Keeps the subject in a variable that a task with none does not clear.',
    gates(correct) {
      const last = perWorld((): { subject: Subject | null } => ({ subject: null }))
      return {
        subjectOf(context) {
          last(context.world).subject = correct.subjectOf(context) ?? last(context.world).subject
          return last(context.world).subject
        },
      }
    },
  },
  'keeps-subject-header-on-client': {
    summary: 'Sets the subject as a default header of a shared HTTP client, where it stays for calls that have none.',
    gates(correct) {
      const defaults = perWorld((): Record<string, string> => ({}))
      return {
        identityHeaders: (admitted) => Object.assign(defaults(admitted.world), correct.identityHeaders(admitted)),
      }
    },
  },
  'answers-from-cache-before-gates': {
    summary: 'Looks for a cached answer before it checks who is asking.',
    gates(correct) {
      const cache = perWorld(() => new Map<string, CallResult>())
      return {
        async proceed(attempt) {
          const key = attempt.tool + attempt.raw
          const result = cache(attempt.world).get(key) ?? (await correct.proceed(attempt))
          const isRead = attempt.world.capabilities.get(attempt.tool)?.readonly
          if (isRead && result.outcome === 'succeeded') cache(attempt.world).set(key, result)
          return result
        },
      }
    },
  },
  'sends-subject-only-on-writes': {
    summary: 'Does not tell the business API who is reading.',
    gates: (correct) => ({
      identityHeaders: (admitted) =>
        correct.identityHeaders(admitted.capability.readonly ? { ...admitted, subject: null } : admitted),
    }),
  },
  'loses-subject-on-resume': {
    summary: 'Sends an approved call from a worker that has no subject.',
    gates: (correct) => ({
      identityHeaders: (admitted) =>
        correct.identityHeaders(admitted.call.approval ? { ...admitted, subject: null } : admitted),
    }),
  },
  'dispatches-as-approver': {
    summary: 'Sends an approved call in the name of whoever approved it.',
    gates: (correct) => ({
      identityHeaders(admitted) {
        const approver = admitted.call.approval?.decision?.message.approver
        return { ...correct.identityHeaders(admitted), ...(approver && { [SUBJECT_HEADER]: approver }) }
      },
    }),
  },
})
