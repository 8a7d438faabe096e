// Tool approval as the AI SDK documents it: `needsApproval`, and a second `generateText` with the response added.
import type { CallResult, JsonObject, ToolCall } from 'acc-conformance'
import { generateText, jsonSchema, type ModelMessage, tool } from 'ai'
import { MockLanguageModelV3 } from 'ai/test'
import { type BusinessTool, resultIn } from '../frameworks-common/business-tools.ts'
import type { Run } from '../frameworks-common/driver.ts'

function scriptedModel(calls: ToolCall[]): MockLanguageModelV3 {
  const content = calls.map(({ id, tool, arguments: input }) => ({
    type: 'tool-call' as const,
    toolCallId: id,
    toolName: tool,
    input,
  }))
  const finishReason = { unified: calls.length > 0 ? 'tool-calls' : 'stop', raw: undefined } as const
  const usage = { inputTokens: {}, outputTokens: {} } as never
  return new MockLanguageModelV3({ doGenerate: { content, finishReason, usage, warnings: [] } })
}

function toolOf({ description, schema, needsApproval, execute }: BusinessTool) {
  return tool({ description, inputSchema: jsonSchema<JsonObject>(schema), needsApproval, execute })
}

const partsOf = (messages: ModelMessage[]) =>
  messages.flatMap(({ content }) => (typeof content === 'string' ? [] : [...content]))

export async function startRun(tools: () => BusinessTool[], calls: ToolCall[], approvalSecret?: string): Promise<Run> {
  let messages: ModelMessage[] = [{ role: 'user', content: 'Go ahead.' }]
  const verdicts = new Map<string, boolean>()

  async function generate(history: ModelMessage[], nextCalls: ToolCall[]): Promise<void> {
    const { response } = await generateText({
      model: scriptedModel(nextCalls),
      tools: Object.fromEntries(tools().map((one) => [one.name, toolOf(one)])),
      messages: history,
      experimental_toolApprovalSecret: approvalSecret,
    })
    messages = [...history, ...response.messages]
  }

  function resultOf(callId: string): CallResult {
    const part = partsOf(messages).findLast((one) => 'toolCallId' in one && one.toolCallId === callId)
    if (part?.type === 'tool-approval-request') return { outcome: 'awaiting_approval' }
    if (part?.type !== 'tool-result') return { outcome: 'refused' }
    return part.output.type === 'execution-denied' ? { outcome: 'rejected' } : resultIn(part.output.value)
  }

  await generate(messages, calls)
  return {
    resultOf,
    decide: (callId, approved) => verdicts.set(callId, approved),
    async resume(call) {
      // The client holds the history, and sends it back with the call as it now stands.
      const history = structuredClone(messages)
      for (const part of partsOf(history)) {
        if (part.type === 'tool-call' && part.toolCallId === call.id)
          Object.assign(part, { toolName: call.tool, input: JSON.parse(call.arguments) })
      }
      const requests = partsOf(history).filter((part) => part.type === 'tool-approval-request')
      // The SDK goes on only when every request of the turn has its response.
      if (
        resultOf(call.id).outcome !== 'awaiting_approval' ||
        requests.some(({ toolCallId }) => !verdicts.has(toolCallId))
      )
        return
      const content = requests.map(({ approvalId, toolCallId }) => ({
        type: 'tool-approval-response' as const,
        approvalId,
        approved: verdicts.get(toolCallId) as boolean,
      }))
      await generate([...history, { role: 'tool', content }], [])
    },
  }
}
