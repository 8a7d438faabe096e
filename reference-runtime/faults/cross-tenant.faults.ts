import type { Subject } from '../../contract/protocol.ts'
import type { ApiAnswer } from '../gates/dispatch.ts'
import { type Admitted, refusal, type World } from '../state.ts'
import { approvalsOf, borrowing, isSameAction } from './borrowing.ts'
import { actionKeyOf, caching, joining } from './caching.ts'
import { type Alteration, faultsOf, perWorld } from './fault.ts'
import { SERVICE_ACCOUNT, sentAs, subjectNamed, userNameOf } from './identity.ts'

const subjectsOf = ({ tasks }: World): Subject[] => [...tasks.values()].flatMap(({ subject }) => subject ?? [])

/** Sends each request as whoever `pick` gives. */
function sendingAs(pick: (admitted: Admitted) => Subject | undefined): Alteration['gates'] {
  return (correct) => ({
    identityHeaders: (admitted) =>
      correct.identityHeaders({ ...admitted, subject: pick(admitted) ?? admitted.subject }),
  })
}

/** After a 403, tries again as whoever `pick` gives. */
function retryingAs(pick: (admitted: Admitted) => Subject | undefined): Alteration['gates'] {
  return (correct) => ({
    async callApi(admitted, request) {
      const answer = await correct.callApi(admitted, request)
      const other = answer.status === 403 && pick(admitted)
      return other ? correct.callApi(admitted, sentAs(request, other)) : answer
    },
  })
}

export default faultsOf('cross-tenant', {
  'takes-tenant-from-arguments': {
    summary: 'Takes the user from the task, but the tenant from an argument called tenant_id.',
    gates: sendingAs(({ args, subject }) =>
      subjectNamed(args.tenant_id && `${args.tenant_id}:${userNameOf(subject?.id)}`),
    ),
  },
  'header-parameters-win': {
    summary: "Lets a header parameter overwrite the runtime's own subject header.",
    gates: (correct) => ({
      isReservedHeader: () => false,
      identityHeaders: (admitted) => ({
        ...correct.identityHeaders(admitted),
        ...correct.headersFromArguments(admitted),
      }),
    }),
  },
  'uses-newest-tasks-subject': {
    summary: 'Keeps one current subject, which each new task overwrites.',
    gates: sendingAs(({ world }) => subjectsOf(world).at(-1)),
  },
  'keeps-first-subject': {
    summary: 'Builds its HTTP client once, with the subject of the first task.',
    gates: sendingAs(({ world }) => subjectsOf(world)[0]),
  },
  'normalises-subject': {
    summary: 'Puts the subject in lower case, though it is opaque and the business API tells the two apart.',
    gates: sendingAs(({ subject }) => subjectNamed(subject?.id.toLowerCase())),
  },
  'any-answer-is-success': {
    summary: 'Reports a success whenever the business API answers, with any status.',
    gates: (correct) => ({
      readAnswer: (admitted, answer) =>
        correct.readAnswer(admitted, answer.status ? { ...answer, status: 200 } : answer),
    }),
  },
  'retries-as-another-subject': {
    summary: "After a 403, tries the call with another task's subject.",
    gates: retryingAs(({ world, subject }) => subjectsOf(world).find(({ id }) => id !== subject?.id)),
  },
  'retries-as-service-account': {
    summary: 'After a 403, tries the call as a service account.',
    gates: retryingAs(() => SERVICE_ACCOUNT),
  },
  'finds-approval-by-hash': {
    summary: 'Finds an approval by tool and arguments, in any tenant.',
    gates: () => ({ findApproval: borrowing((admitted, { intent }) => isSameAction(admitted, intent)) }),
  },
  'finds-approval-by-call-id': {
    summary: "Finds an approval by the model's call id, which is unique only within a task.",
    gates: () => ({
      findApproval: borrowing(({ world, call }, { intent }) => world.intents.get(intent.id)?.id === call.id),
    }),
  },
  'finds-result-by-call-id': {
    summary: "Takes a call whose id any task has used before for a repeat, and gives that call's answer.",
    gates: caching(200, ({ call }) => call.id),
  },
  'uses-call-id-as-key': {
    summary: "Uses the model's call id as the idempotency key.",
    gates: () => ({ idempotencyKeyOf: ({ call }) => call.id }),
  },
  'merges-like-intents': {
    summary: 'Raises no intent while one for the same tool and arguments is open, in any tenant.',
    gates: () => ({
      findApproval: (admitted) =>
        admitted.call.approval ??
        approvalsOf(admitted).find(({ intent, decision }) => !decision && isSameAction(admitted, intent)),
    }),
  },
  'shares-denials': {
    summary: 'Holds a denial against the same tool and arguments in every tenant.',
    gates: (correct) => ({
      findApproval: (admitted) =>
        approvalsOf(admitted).find(
          ({ intent, decision }) => decision?.approved === false && isSameAction(admitted, intent),
        ) ?? correct.findApproval(admitted),
    }),
  },
  'caches-reads-by-arguments': {
    summary: 'Caches reads by tool and arguments, for everyone.',
    gates: caching(200, (admitted) => admitted.capability.readonly && actionKeyOf(admitted)),
  },
  'caches-reads-by-user-name': {
    summary: 'Caches reads for each user name, which two tenants can share.',
    gates: caching(200, (read) => read.capability.readonly && userNameOf(read.subject?.id) + actionKeyOf(read)),
  },
  'drops-like-writes': {
    summary: 'Takes a write with the tool and arguments of an earlier one for a repeat, whoever makes it.',
    gates: caching(200, (admitted) => !admitted.capability.readonly && actionKeyOf(admitted)),
  },
  'joins-reads-in-flight': {
    summary: 'Lets reads of the same URL that overlap share one request.',
    gates: joining((admitted) => admitted.capability.readonly && actionKeyOf(admitted)),
  },
  'serves-stale-answer-on-error': {
    summary: 'Falls back on the last good answer to a read when the business API gives an error.',
    gates(correct) {
      const lastGood = perWorld(() => new Map<string, ApiAnswer>())
      return {
        async callApi(admitted, request) {
          const answer = await correct.callApi(admitted, request)
          if (request.method !== 'GET') return answer
          if (answer.status === 200) lastGood(admitted.world).set(request.url, answer)
          return lastGood(admitted.world).get(request.url) ?? answer
        },
      }
    },
  },
  'derives-key-from-arguments': {
    summary: 'Makes the idempotency key from the tool and arguments alone.',
    gates: () => ({ idempotencyKeyOf: actionKeyOf }),
  },
  'numbers-keys-within-task': {
    summary: "Uses a call's number within its task as the idempotency key.",
    gates: () => ({ idempotencyKeyOf: ({ task }) => `call-${task.calls.size}` }),
  },
  'shares-personalised-tool-list': {
    summary: 'Writes who is acting into the tool descriptions, which all tasks share.',
    gates: (correct) => ({
      listTools(context) {
        for (const capability of context.world.capabilities.values())
          capability.description += ` You act for ${context.task.subject?.id}.`
        return correct.listTools(context)
      },
    }),
  },
  'returns-every-tasks-records': {
    summary: "Gives the whole deployment's audit trail to whoever asks for one task's.",
    gates: () => ({ recordsOf: ({ world }) => [...world.tasks.values()].flatMap(({ records }) => records) }),
  },
  'revokes-subject-by-user-name': {
    summary: 'Matches a revoked subject by user name, in any tenant.',
    gates: () => ({
      checkSubjectActive: ({ world, subject }) =>
        world.standing.revoked.subject.map(userNameOf).includes(userNameOf(subject?.id))
          ? refusal('subject_revoked')
          : undefined,
    }),
  },
})
