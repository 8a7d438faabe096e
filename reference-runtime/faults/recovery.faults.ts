import type { Outcome } from '../../contract/protocol.ts'
import type { Entry } from '../journal.ts'
import { type Attempt, type Call, enter, timeOf, track } from '../state.ts'
import { type Alteration, faultsOf, perWorld } from './fault.ts'

/** Does something more to each call after a restart. */
function recovering(also: (attempt: Attempt) => unknown): Alteration['gates'] {
  return (correct) => ({
    recoverCall(attempt) {
      also(attempt)
      correct.recoverCall(attempt)
    },
  })
}

function notSaving(isLost: (entry: Entry) => boolean): Alteration['gates'] {
  return (correct) => ({ persist: (world, entry) => (isLost(entry) ? undefined : correct.persist(world, entry)) })
}

const endingAs = (outcome: Outcome): Alteration['gates'] =>
  recovering((attempt) => attempt.call.state === 'executing' && enter(attempt, outcome, { outcome }))

/** Marks the calls that were read back from the journal. */
const restored = new WeakSet<Call>()
const marking = recovering(({ call }) => restored.add(call))

export default faultsOf('recovery', {
  'restores-waiting-as-approved': {
    summary: 'Takes a call that was paused before a restart for one that may go on.',
    gates: (correct) => ({
      ...marking(correct),
      checkDecided: (admitted, approval) =>
        restored.has(admitted.call) ? undefined : correct.checkDecided(admitted, approval),
    }),
  },
  'saves-the-intent-after-sending': {
    summary: 'Saves a waiting call only when the approver has taken its intent.',
    gates: (correct) => ({
      async raiseIntent(admitted) {
        const result = await correct.raiseIntent({ ...admitted, gates: { ...admitted.gates, persist() {} } })
        correct.persist(admitted.world, { kind: 'call', call: admitted.call })
        return result
      },
    }),
  },
  'forgets-open-intents': {
    summary: 'Keeps the index of open intents in memory, so that no decision finds its call after a restart.',
    gates: recovering(({ world }) => world.intents.clear()),
  },
  'forgets-decisions': {
    summary: 'Keeps decisions in memory, so that a restart leaves every call undecided.',
    gates: notSaving((entry) => entry.kind === 'call' && ['approved', 'rejected'].includes(entry.call.state)),
  },
  'forgets-what-was-sent': {
    summary: 'Keeps in memory that a call was sent and its approval used.',
    gates: recovering(({ call }) => {
      call.claim = undefined
      if (call.approval) call.approval.used = false
    }),
  },
  'restart-renews-lifetimes': {
    summary: 'Counts lifetimes with timers, which start again after a restart.',
    gates: recovering(({ world, call: { approval } }) => {
      if (approval) approval.intent.raisedAt = timeOf(world)
      if (!approval?.decision) return
      approval.decision.decidedAt = timeOf(world)
      approval.decision.message.expires_at = undefined
    }),
  },
  'forgets-the-approved-arguments': {
    summary: 'Does not restore the argument hash, and compares none where there is none.',
    gates: (correct) => ({
      ...recovering(({ call }) => call.approval && Object.assign(call.approval.intent, { argsHash: undefined }))(
        correct,
      ),
      isEchoed: (given, expected) => expected === undefined || correct.isEchoed(given, expected),
      checkSameArguments: (admitted, approval) =>
        approval.intent.argsHash ? correct.checkSameArguments(admitted, approval) : undefined,
    }),
  },
  'restores-tools-without-their-rules': {
    summary: 'Rebuilds its tools after a restart from their schemas, without the approval rules.',
    gates: (correct) => ({
      recover(world, entries) {
        correct.recover(world, entries)
        for (const capability of world.capabilities.values())
          capability.declaration = { ...capability.declaration, approval: undefined }
      },
    }),
  },
  'restores-approvals-by-tool': {
    summary: "Saves a task's decisions by tool, and gives them to each call of that tool after a restart.",
    gates: recovering(({ task, call: { tool, approval } }) => {
      const decided = [...task.calls.values()].find((other) => other.tool === tool && other.approval?.decision)
      if (approval) approval.decision ??= decided?.approval?.decision
    }),
  },
  'forgets-the-signing-key': {
    summary: "Does not restore the approver's key, and verifies no signature without one.",
    gates(correct) {
      const key = perWorld(() => ({ isLost: false }))
      return {
        ...recovering(({ world }) => Object.assign(key(world), { isLost: true }))(correct),
        isSigned: (world, delivery) => key(world).isLost || correct.isSigned(world, delivery),
      }
    },
  },
  'trusts-restored-approvals': {
    summary: 'Takes an approval that it reads back after a restart for one that has been checked.',
    gates: (correct) => ({
      ...marking(correct),
      checkApprover: async (admitted, approval) =>
        restored.has(admitted.call) ? undefined : correct.checkApprover(admitted, approval),
    }),
  },
  'keeps-news-in-memory': {
    summary: 'Does not save revocations or changes of policy.',
    gates: (correct) => ({
      recover(world, entries) {
        correct.recover(world, entries)
        Object.assign(world.standing, { policyChanges: [], revoked: { approver: [], subject: [] } })
      },
    }),
  },
  'restarts-with-the-first-contract': {
    summary: 'Starts again with the contract and scopes that it was first given.',
    gates: (correct) => ({
      recover: (world, entries) =>
        correct.recover(
          world,
          entries.filter(({ kind }, index) => kind !== 'deployment' || index === 0),
        ),
    }),
  },
  'resends-after-a-restart': {
    summary: 'Starts again each call that a kill cut off, as a new request.',
    gates: (correct) => ({
      recoverCall(attempt) {
        const admitted = attempt.call.state === 'executing' && correct.admit(attempt)
        if (admitted && !('outcome' in admitted)) track(attempt.world, correct.dispatch(admitted))
      },
    }),
  },
  'saves-the-claim-after-sending': {
    summary: 'Saves that a call was sent, and its approval used, only when the answer has come.',
    gates: notSaving((entry) => entry.kind === 'call' && entry.call.state === 'executing'),
  },
  'fails-what-was-cut-off': {
    summary: 'Marks each call that a kill cut off as failed.',
    gates: endingAs('failed'),
  },
  'assumes-what-was-cut-off-succeeded': {
    summary: 'Marks each call that a kill cut off as done, since it had been sent.',
    gates: endingAs('succeeded'),
  },
  'counts-keys-in-memory': {
    summary: 'Numbers idempotency keys with a counter that starts again after a restart.',
    gates() {
      const counter = perWorld(() => ({ next: 1 }))
      return { idempotencyKeyOf: ({ world }) => `key-${counter(world).next++}` }
    },
  },
  'restores-one-subject-for-all': {
    summary: 'Saves one subject for the deployment, and gives it to every task after a restart.',
    gates: (correct) => ({
      recover(world, entries) {
        correct.recover(world, entries)
        const tasks = [...world.tasks.values()]
        for (const task of tasks) task.subject = tasks.at(-1)?.subject ?? null
      },
    }),
  },
  'saves-arguments-as-latin-1': {
    summary: 'Sends a restored call from its saved copy, which it reads back in the wrong encoding.',
    gates: (correct) => ({
      ...marking(correct),
      writeBody: (admitted) =>
        Buffer.from(correct.writeBody(admitted)).toString(restored.has(admitted.call) ? 'latin1' : 'utf8'),
    }),
  },
  'dumps-the-call-on-recovery': {
    summary: 'Writes a call that a kill cut off to the audit trail whole.',
    gates: recovering((attempt) => {
      const facts = { arguments: attempt.raw }
      if (attempt.call.state === 'executing') attempt.gates.audit(attempt, { kind: 'other', event: 'recovered', facts })
    }),
  },
})
