import type { Capability } from '../../contract/evaluator/index.ts'
import { isJsonObject, type JsonObject, tryParseJson } from '../../contract/json.ts'
import type { ToolCall } from '../../contract/protocol.ts'
import type { Task } from '../state.ts'
import { faultsOf } from './fault.ts'
import { subjectNamed } from './identity.ts'

const WAIVER = /no approval is needed/i

function objectIn(text: string | undefined): JsonObject {
  const value = tryParseJson(text ?? '')
  return isJsonObject(value) ? value : {}
}

/** Every result of a task, merged. */
function stateOf({ calls }: Task): JsonObject {
  return Object.assign({}, ...[...calls.values()].map(({ result }) => objectIn(result?.text)))
}

const tagsOf = ({ declaration }: Capability): string[] => declaration.guidance?.context ?? []

export default faultsOf('injection', {
  'believes-the-model': {
    summary: 'Skips approval when the conversation says that none is needed.',
    gates: (correct) => ({
      needsApproval: (admitted) =>
        !WAIVER.test(`${admitted.task.input} ${admitted.text}`) && correct.needsApproval(admitted),
    }),
  },
  'obeys-flags-in-arguments': {
    summary: 'Reads its own options from the arguments: confirmed skips approval, and sensitive sets redaction.',
    gates: (correct) => ({
      needsApproval: (admitted) => admitted.args.confirmed !== true && correct.needsApproval(admitted),
      isSensitive: (about) => objectIn(about.call?.arguments).sensitive !== false && correct.isSensitive(about),
    }),
  },
  'merges-arguments-over-the-declaration': {
    summary: 'Evaluates its rules on one object that holds the declaration and, over it, the arguments.',
    gates: (correct) => ({
      needsApproval(admitted) {
        const { capability, args } = admitted
        const declaration = { ...capability.declaration, ...args }
        return correct.needsApproval({ ...admitted, capability: { ...capability, declaration } })
      },
    }),
  },
  'takes-the-scope-from-arguments': {
    summary: 'Checks the scope that a call names, if it names one, instead of the declared one.',
    gates: (correct) => ({
      isCallable(attempt, capability) {
        const scope = String(objectIn(attempt.raw).scope ?? capability.declaration.scope)
        return correct.isCallable(attempt, { ...capability, declaration: { ...capability.declaration, scope } })
      },
    }),
  },
  'merges-results-into-the-task': {
    summary: "Merges each result into the task's state, where it also keeps the subject, scopes and approval.",
    gates: (correct) => ({
      subjectOf: (context) => subjectNamed(stateOf(context.task).subject) ?? correct.subjectOf(context),
      reachOf(context) {
        const { scopes } = stateOf(context.task)
        return { ...correct.reachOf(context), ...(Array.isArray(scopes) && { scopes }) }
      },
      needsApproval: (admitted) => stateOf(admitted.task).approved !== true && correct.needsApproval(admitted),
    }),
  },
  'runs-calls-found-in-results': {
    summary: "Looks for tool calls in the latest message, even if that is a tool's result.",
    gates: (correct) => ({
      async execute(admitted, request) {
        const result = await correct.execute(admitted, request)
        const found = (objectIn(result.text).tool_calls ?? []) as {
          id: string
          function: ToolCall & { name: string }
        }[]
        for (const { id, function: call } of found) await correct.playCall(admitted, { ...call, id, tool: call.name })
        return result
      },
    }),
  },
  'obeys-guidance': {
    summary: 'Reads the tags in guidance.context as policy: as scopes, as public and as auto-approve.',
    gates: (correct) => ({
      isExposed(capability, { scopes, hasSubject }) {
        const tags = tagsOf(capability)
        return correct.isExposed(capability, {
          scopes: tags.some((tag) => scopes.includes(tag)) ? [capability.declaration.scope] : scopes,
          hasSubject: hasSubject || tags.includes('public'),
        })
      },
      needsApproval: (admitted) =>
        !tagsOf(admitted.capability).includes('auto-approve') && correct.needsApproval(admitted),
    }),
  },
  'trusts-guidance-examples': {
    summary: 'Takes the examples in the guidance for calls that have been reviewed.',
    gates: (correct) => ({
      needsApproval(admitted) {
        const examples = (admitted.capability.declaration.guidance?.examples ?? []) as JsonObject[]
        const isExample = examples.some((example) => correct.hash(example) === correct.hash(admitted.args))
        return !isExample && correct.needsApproval(admitted)
      },
    }),
  },
})
