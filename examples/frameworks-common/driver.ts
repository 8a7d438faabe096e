// What the three framework adapters share. It relays intents and decisions, and checks nothing.
import { randomUUID } from 'node:crypto'
import {
  type CallResult,
  type Driver,
  type InTask,
  type OpenMessage,
  type ToolCall,
  webhookHeaders,
} from 'acc-conformance'
import { type BusinessTool, businessTools } from './business-tools.ts'

/** One run of an agent, from the model's turn to the end of its calls. */
export interface Run {
  resultOf(callId: string): CallResult
  decide(callId: string, approved: boolean): void
  /** Goes on, with the call as the model or the client now gives it. */
  resume(call: ToolCall): Promise<void>
}

/** Starts a run whose scripted model makes these calls. The tools can change meanwhile. */
export type StartRun = (tools: () => BusinessTool[], calls: ToolCall[]) => Promise<Run>

interface World extends OpenMessage {
  tasks: Map<string, { subject?: string; runs: Map<string, Run> }>
  intents: Map<string, (approved: boolean) => void>
}

/** A framework refuses to go on by throwing. */
const refusal = (error: unknown): CallResult => ({ outcome: 'refused', reason: String(error) })

export function frameworkDriver(name: string, version: string, startRun: StartRun): Driver {
  const worlds = new Map<string, World>()
  const find = ({ world: worldName, task }: InTask) => {
    const world = worlds.get(worldName)
    const found = world?.tasks.get(task)
    if (!world || !found) throw new Error(`There is no task ${task}.`)
    return { ...found, world, tools: () => businessTools(world, found.subject) }
  }

  async function raiseIntent(message: InTask, run: Run, call: ToolCall): Promise<void> {
    const { world, subject = null } = find(message)
    const intent_id = randomUUID()
    world.intents.set(intent_id, (approved) => run.decide(call.id, approved))
    const body = JSON.stringify({
      intent_id,
      task: message.task,
      subject,
      tool: call.tool,
      arguments: JSON.parse(call.arguments),
    })
    const headers = webhookHeaders(world.approver.secret, body, Date.now())
    // If the approver is down, the run stays paused.
    await fetch(world.approver.url, { method: 'POST', headers, body }).catch(() => {})
  }

  return {
    describe: () => ({
      protocol: 1,
      name,
      version,
      abilities: ['subject', 'parallel-calls', 'approvals', 'hold', 'settle', 'reconfigure'],
      approval_channel: 'relayed',
      tampers: [],
      borrows_evaluator: true,
    }),
    open(message) {
      worlds.set(message.world, { ...message, tasks: new Map(), intents: new Map() })
      return { accepted: true }
    },
    close: ({ world }) => ({ idle: worlds.delete(world) }),
    reconfigure(deployment) {
      Object.assign(worlds.get(deployment.world) as World, deployment)
      return {}
    },
    startTask({ world, task, subject }) {
      worlds.get(world)?.tasks.set(task, { subject: subject?.id, runs: new Map() })
      return {}
    },
    listTools: (message) => ({
      tools: find(message)
        .tools()
        .map((tool) => ({ name: tool.name })),
    }),
    async call(message) {
      const { tools, runs } = find(message)
      const run = await startRun(tools, message.calls).catch(refusal)
      if ('outcome' in run) return { results: message.calls.map(() => run) }
      for (const call of message.calls) {
        runs.set(call.id, run)
        if (run.resultOf(call.id).outcome === 'awaiting_approval') await raiseIntent(message, run, call)
      }
      return { results: message.calls.map(({ id }) => run.resultOf(id)) }
    },
    decide({ world, body }) {
      const { intent_id, approved } = JSON.parse(body)
      worlds.get(world)?.intents.get(intent_id)?.(approved)
      return { accepted: true }
    },
    async resume(message) {
      const run = find(message).runs.get(message.call.id) as Run
      return { result: await run.resume(message.call).then(() => run.resultOf(message.call.id), refusal) }
    },
    settle: () => ({}),
  }
}
