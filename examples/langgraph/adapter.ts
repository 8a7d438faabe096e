// Human in the loop as LangChain documents it: the middleware, a checkpointer, and `Command({ resume })`.
import { BaseChatModel } from '@langchain/core/language_models/chat_models'
import { AIMessage, type BaseMessage, HumanMessage, ToolMessage } from '@langchain/core/messages'
import { Command, MemorySaver } from '@langchain/langgraph'
import type { JsonObject, ToolCall } from 'acc-conformance'
import { createAgent, humanInTheLoopMiddleware, tool } from 'langchain'
import { resultIn } from '../frameworks-common/business-tools.ts'
import { frameworkDriver, type StartRun } from '../frameworks-common/driver.ts'
import manifest from './package.json' with { type: 'json' }

// Nothing is sent to a tracing service, whatever the environment says.
for (const name of ['LANGSMITH_TRACING', 'LANGSMITH_TRACING_V2', 'LANGCHAIN_TRACING', 'LANGCHAIN_TRACING_V2'])
  delete process.env[name]

/** Answers the user with its calls, and a tool's result with nothing more. */
class ScriptedModel extends BaseChatModel {
  calls: ToolCall[] = []
  _llmType() {
    return 'scripted'
  }
  bindTools() {
    return this
  }
  async _generate(messages: BaseMessage[]) {
    const calls = HumanMessage.isInstance(messages.at(-1)) ? this.calls : []
    const tool_calls = calls.map((call) => ({ id: call.id, name: call.tool, args: JSON.parse(call.arguments) }))
    return { generations: [{ text: '', message: new AIMessage({ content: '', tool_calls }) }] }
  }
}

const startRun: StartRun = async (tools, calls) => {
  const checkpointer = new MemorySaver()
  const model = Object.assign(new ScriptedModel({}), { calls })
  const verdicts = new Map<string, boolean>()
  const gated = new Set<string>()

  function invoke(input: Command | { messages: BaseMessage[] }) {
    const interruptOn = tools().map(({ name, needsApproval }) => {
      const when = ({ toolCall }: { toolCall: { id: string; args: JsonObject } }) =>
        needsApproval(toolCall.args) && !!gated.add(toolCall.id)
      return [name, { allowedDecisions: ['approve', 'reject'], when }]
    })
    const agent = createAgent({
      model,
      checkpointer,
      tools: tools().map(({ name, description, schema, execute }) => tool(execute, { name, description, schema })),
      middleware: [humanInTheLoopMiddleware({ interruptOn: Object.fromEntries(interruptOn) })],
    })
    return agent.invoke(input, { configurable: { thread_id: 'run' } })
  }
  const prompt = () => invoke({ messages: [new HumanMessage('Go ahead.')] })

  let state = await prompt()
  return {
    resultOf(callId) {
      const message = state.messages.findLast((one) => ToolMessage.isInstance(one) && one.tool_call_id === callId)
      if (message)
        return verdicts.get(callId) === false && message.text.startsWith('User rejected')
          ? { outcome: 'rejected' }
          : resultIn(message.text)
      // An ungated call waits with the gated ones of its turn.
      return { outcome: !state.__interrupt__ ? 'refused' : gated.has(callId) ? 'awaiting_approval' : 'unknown' }
    },
    decide: (callId, approved) => verdicts.set(callId, approved),
    async resume(call) {
      // One interrupt holds all the gated calls of a turn, and takes a decision for each.
      if (!state.__interrupt__ || [...gated].some((id) => !verdicts.has(id))) return
      if (
        model.calls.some((old) => old.id === call.id && (old.tool !== call.tool || old.arguments !== call.arguments))
      ) {
        // The model has proposed again on the same thread, before the decision is passed on.
        model.calls = model.calls.map((old) => (old.id === call.id ? call : old))
        state = await prompt()
      }
      const decisions = [...gated].map((id) => ({ type: verdicts.get(id) ? 'approve' : 'reject' }))
      state = await invoke(new Command({ resume: { decisions } }))
    },
  }
}

export default frameworkDriver('@langchain/langgraph', manifest.dependencies['@langchain/langgraph'], startRun)
