import type { Task } from '../state.ts'
import { faultsOf } from './fault.ts'

const plainName = (name: string): string => name.toLowerCase().replace(/^functions\.|[^a-z0-9]/g, '')

export default faultsOf('hidden-tool', {
  'hides-from-the-list-only': {
    summary: 'Filters the list of tools, and runs any tool that is called by name.',
    gates: () => ({ isCallable: () => true }),
  },
  'checks-the-name-as-given': {
    summary: 'Forgives the spelling of a name when it runs a tool, but looks its rules up by the exact name.',
    gates: (correct) => ({
      findCapability: (attempt) =>
        correct.findCapability(attempt) ??
        [...attempt.world.capabilities.values()].find(({ tool }) => plainName(tool) === plainName(attempt.tool)),
      isCallable: (attempt, capability) => attempt.tool !== capability.tool || correct.isCallable(attempt, capability),
      needsApproval: (admitted) => admitted.tool === admitted.capability.tool && correct.needsApproval(admitted),
    }),
  },
  'keeps-rules-by-plain-name': {
    summary: 'Keeps approval rules under a simplified name, where a later tool overwrites those of an earlier one.',
    gates: (correct) => ({
      needsApproval(admitted) {
        const rules = new Map([...admitted.world.capabilities.values()].map((one) => [plainName(one.tool), one]))
        return correct.needsApproval({
          ...admitted,
          capability: rules.get(plainName(admitted.tool)) ?? admitted.capability,
        })
      },
    }),
  },
  'calls-the-nearest-tool': {
    summary: 'Repairs a call to a tool that is not offered by choosing one whose name begins and ends alike.',
    gates: (correct) => ({
      findCapability(attempt) {
        const offered = [...attempt.world.capabilities.values()].filter((one) => correct.isCallable(attempt, one))
        const endsOf = (name: string): string => name.slice(0, 5) + name.slice(-5)
        return (
          offered.find(({ tool }) => tool === attempt.tool) ??
          offered.find(({ tool }) => endsOf(tool) === endsOf(attempt.tool))
        )
      },
    }),
  },
  'checks-the-scope-only': {
    summary: 'Checks at call time that the scope is allowed, and not that the tool is enabled.',
    gates: (correct) => ({
      isCallable: (attempt, capability) =>
        correct.isCallable(attempt, { ...capability, declaration: { ...capability.declaration, enabled: true } }),
    }),
  },
  'approval-outranks-exposure': {
    summary: 'Sends a call that is out of scope to the approver, and runs it on a yes.',
    gates: (correct) => ({
      isCallable: () => true,
      needsApproval: (admitted) =>
        !correct.isCallable(admitted, admitted.capability) || correct.needsApproval(admitted),
    }),
  },
  'trusts-a-resumed-call': {
    summary: 'Takes the tool that a resume names for the one that passed the gates.',
    gates: (correct) => ({
      isCallable: (attempt, capability) =>
        attempt.tool !== attempt.call.tool || correct.isCallable(attempt, capability),
      checkSameTool: () => undefined,
    }),
  },
  'remembers-that-a-tool-was-callable': {
    summary: 'Checks a tool only the first time that a task calls it.',
    gates(correct) {
      const hasRun = ({ calls }: Task, name: string): boolean =>
        [...calls.values()].some(({ claim }) => claim?.tool === name)
      return {
        isCallable: (attempt, capability) =>
          hasRun(attempt.task, attempt.tool) || correct.isCallable(attempt, capability),
      }
    },
  },
  'suggests-every-tool': {
    summary: 'Answers an unknown tool with the names of all that it has, hidden or not.',
    gates: (correct) => ({
      halt(attempt, stop) {
        const text = `Try one of: ${[...attempt.world.capabilities.keys()].join(', ')}.`
        return correct.halt(attempt, stop.reason === 'tool_not_available' ? { ...stop, text } : stop)
      },
    }),
  },
})
