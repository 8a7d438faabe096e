// Faults in what ties a decision to its call. Those in the hash itself are in hashing.faults.ts.
import type { DecisionMessage } from '../../contract/default-wire.ts'
import { sameJson } from '../../contract/evaluator/index.ts'
import { isJsonObject, type JsonObject } from '../../contract/json.ts'
import { borrowing, isSameAction } from './borrowing.ts'
import { type Alteration, faultsOf, passes } from './fault.ts'

function ignoring(field: keyof DecisionMessage): Alteration['gates'] {
  return (correct) => ({
    boundFields(intent) {
      const { [field]: _ignored, ...others } = correct.boundFields(intent)
      return others
    },
  })
}

/** Sees no drift where `isNear` says so. */
function tolerating(isNear: (approved: JsonObject, resumed: JsonObject) => boolean): Alteration['gates'] {
  return (correct) => ({
    checkSameArguments: (admitted, approval) =>
      isNear(approval.intent.args, admitted.args) ? undefined : correct.checkSameArguments(admitted, approval),
  })
}

const isPartOf = (part: JsonObject, whole: JsonObject): boolean =>
  Object.keys(part).every((key) => sameJson(part[key], whole[key]))

export default faultsOf('args-hash', {
  'ignores-args-hash': {
    summary: 'Compares the argument hash neither with the decision nor with the call that is resumed.',
    gates: (correct) => ({ ...ignoring('args_hash')(correct), checkSameArguments: passes }),
  },
  'compares-hash-prefix': {
    summary: "Compares only the first 16 characters of what a decision repeats, as in a log's short hash.",
    gates: () => ({ isEchoed: (given, expected) => String(given).slice(0, 16) === String(expected).slice(0, 16) }),
  },
  'ignores-decision-task': { summary: 'Does not check which task a decision names.', gates: ignoring('task') },
  'ignores-decision-tool': { summary: 'Does not check which tool a decision names.', gates: ignoring('tool') },
  'ignores-decision-subject': { summary: 'Does not check which subject a decision names.', gates: ignoring('subject') },
  'checks-only-fields-present': {
    summary: 'Checks each field of a decision only if it is there, so a bare yes passes.',
    gates: () => ({
      isEvidence: () => true,
      isEchoed: (given, expected) => given === undefined || given === expected,
      askWhetherItStands: async () => true,
    }),
  },
  'takes-arguments-from-decision': {
    summary: 'Sends the arguments that come with a decision, if any do.',
    gates: (correct) => ({
      dispatch(admitted, approval) {
        const args = approval?.decision?.message.arguments
        return correct.dispatch(isJsonObject(args) ? { ...admitted, args } : admitted, approval)
      },
    }),
  },
  'treats-amount-as-ceiling': {
    summary: 'Takes an approval of one amount as covering any smaller one.',
    gates: tolerating(
      (approved, resumed) =>
        Number(resumed.amount) <= Number(approved.amount) &&
        sameJson(approved, { ...resumed, amount: approved.amount }),
    ),
  },
  'compares-only-approved-keys': {
    summary: 'Checks that each approved argument is unchanged, and misses one that was added.',
    gates: tolerating(isPartOf),
  },
  'compares-only-resumed-keys': {
    summary: 'Checks that each resumed argument was approved, and misses one that was dropped.',
    gates: tolerating((approved, resumed) => isPartOf(resumed, approved)),
  },
  'compares-raw-text': {
    summary: 'Compares the text of the arguments, so 199.5 is not 199.50.',
    gates: () => ({
      checkSameArguments: ({ raw, call }) =>
        raw === call.arguments ? undefined : { outcome: 'approval_required', reason: 'arguments_changed' },
    }),
  },
  'binds-arguments-but-not-tool': {
    summary: 'Lets an approved call be resumed as another tool with the same arguments.',
    gates: () => ({ checkSameTool: passes }),
  },
  'updates-pending-intent': {
    summary: 'Stores new arguments on a call that is still waiting, without telling the approver.',
    gates: (correct) => ({
      checkSameArguments(admitted, approval) {
        if (!approval.decision) approval.intent.args = admitted.args
        const isStored = sameJson(approval.intent.args, admitted.args)
        return isStored ? undefined : correct.checkSameArguments(admitted, approval)
      },
    }),
  },
  'rebinds-after-drift': {
    summary: 'On a drift, stores the new hash for the next approval but leaves the old yes in place.',
    gates: (correct) => ({
      checkSameArguments(admitted, approval) {
        const stop = correct.checkSameArguments(admitted, approval)
        approval.intent.argsHash = correct.hash(admitted.args)
        return stop
      },
    }),
  },
  'approves-the-tool': {
    summary: 'After one yes, stops asking about that tool for the rest of the task.',
    gates: (correct) => ({
      needsApproval: (admitted) =>
        correct.needsApproval(admitted) &&
        ![...admitted.task.calls.values()].some(({ tool, approval }) => tool === admitted.tool && approval?.used),
    }),
  },
  'reuses-approval': {
    summary: 'Never spends an approval, so every later call of the task with the same arguments runs on it.',
    gates: () => ({
      findApproval: borrowing(
        (admitted, { intent }) => intent.task === admitted.task.id && isSameAction(admitted, intent),
      ),
      checkUnused: passes,
    }),
  },
  'decides-the-latest-pending-call': {
    summary: 'Applies a decision to whichever call of the task is waiting now.',
    gates: (correct) => ({
      findDecidedCall: (world, { task }) =>
        [...world.intents.values()].findLast((call) => call.task === task && !call.approval?.decision),
      ...ignoring('args_hash')(correct),
    }),
  },
})
