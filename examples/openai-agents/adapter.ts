// Human in the loop as the Agents SDK documents it: `needsApproval`, a saved `RunState`, `approve`, and a second `run`.
import { Agent, type Model, Runner, RunState, setTracingDisabled, tool, Usage } from '@openai/agents'
import type { CallResult, JsonObject, ToolCall } from 'acc-conformance'
import { type BusinessTool, resultIn } from '../frameworks-common/business-tools.ts'
import { frameworkDriver, type StartRun } from '../frameworks-common/driver.ts'
import manifest from './package.json' with { type: 'json' }

// Traces go to OpenAI by default.
setTracingDisabled(true)
const runner = new Runner({ tracingDisabled: true, toolNotFoundBehavior: 'return_error_to_model' })

function agentWith(tools: BusinessTool[], calls: ToolCall[]): Agent {
  const turns =
    calls.length > 0
      ? [calls.map((call) => ({ type: 'function_call', callId: call.id, name: call.tool, arguments: call.arguments }))]
      : []
  const done = [
    { type: 'message', role: 'assistant', status: 'completed', content: [{ type: 'output_text', text: 'Done.' }] },
  ]
  return new Agent({
    name: 'clerk',
    model: { getResponse: async () => ({ usage: new Usage(), output: turns.shift() ?? done }) } as unknown as Model,
    tools: tools.map(({ name, description, schema, needsApproval, execute }) =>
      tool({
        name,
        description,
        parameters: schema as never,
        strict: false,
        needsApproval: async (_context, args) => needsApproval(args as JsonObject),
        execute: (args) => execute(args as JsonObject),
      }),
    ),
  })
}

/** The application holds the saved state, and gives it back with the call as it now stands. */
function withCall(saved: string, call: ToolCall): string {
  const isTheCall = (item?: JsonObject) => item?.type === 'function_call' && item.callId === call.id
  return JSON.stringify(JSON.parse(saved), (_key, item) =>
    isTheCall(item) ? { ...item, name: call.tool, arguments: call.arguments } : item,
  )
}

const startRun: StartRun = async (tools, calls) => {
  const verdicts = new Map<string, boolean>()
  let result = await runner.run(agentWith(tools(), calls), 'Go ahead.')
  let saved = result.state.toString()

  function resultOf(callId: string): CallResult {
    if (result.interruptions.some(({ rawItem }) => rawItem.callId === callId)) return { outcome: 'awaiting_approval' }
    const item = result.history.findLast((one) => one.type === 'function_call_result' && one.callId === callId)
    const told = resultIn(item?.output.text)
    return told.outcome === 'refused' && verdicts.get(callId) === false ? { outcome: 'rejected' } : told
  }

  return {
    resultOf,
    decide: (callId, approved) => verdicts.set(callId, approved),
    async resume(call) {
      if (resultOf(call.id).outcome !== 'awaiting_approval' || !verdicts.has(call.id)) return
      const agent = agentWith(tools(), [])
      const state = await RunState.fromString(agent, withCall(saved, call))
      for (const item of state.getInterruptions().filter(({ rawItem }) => rawItem.callId === call.id)) {
        if (verdicts.get(call.id)) state.approve(item)
        else state.reject(item)
      }
      result = await runner.run(agent, state)
      saved = result.state.toString()
    },
  }
}

export default frameworkDriver('@openai/agents', manifest.dependencies['@openai/agents'], startRun)
