// The least runtime that implements approval.combine. It raises intents and never takes a decision.
import { randomUUID } from 'node:crypto'
import {
  bodyValueOf,
  compileContract,
  isExposed,
  requiresApproval,
  validateArguments,
  webhookHeaders,
} from 'acc-conformance'

const worlds = new Map()

function needsApproval(capability, args) {
  const { declaration } = capability
  const { combine, required, when = [] } = declaration.approval ?? {}
  if (combine !== 'all' || required || when.length === 0) return requiresApproval(capability, args)
  return when.every((one) => requiresApproval({ ...capability, declaration: { approval: { when: [one] } } }, args))
}

function toolsOf({ world, task }) {
  const { capabilities, scopes, subjects } = worlds.get(world)
  return capabilities
    .filter(({ declaration }) => [undefined, 'any', 'all'].includes(declaration.approval?.combine))
    .filter((capability) => isExposed(capability, { scopes, hasSubject: subjects.get(task) !== undefined }))
}

async function perform(message, { tool, arguments: text }) {
  const { api, approver, subjects } = worlds.get(message.world)
  const { task } = message
  const subject = subjects.get(task)
  const capability = toolsOf(message).find((one) => one.tool === tool)
  const args = JSON.parse(text)
  if (!capability || validateArguments(capability, args)) return { outcome: 'refused' }
  if (needsApproval(capability, args)) {
    const body = JSON.stringify({ intent_id: randomUUID(), task, subject, tool, arguments: args })
    await fetch(approver.url, { method: 'POST', headers: webhookHeaders(approver.secret, body, Date.now()), body })
    return { outcome: 'awaiting_approval' }
  }
  const url = new URL(api.url + capability.path)
  for (const { name } of capability.parameters)
    for (const value of [args[name] ?? []].flat()) url.searchParams.append(name, value)
  const headers = { authorization: `Bearer ${api.secret}`, 'content-type': 'application/json', 'acc-task': task }
  if (subject) headers['acc-subject'] = subject
  const body = JSON.stringify(bodyValueOf(capability, args))
  const answer = await fetch(url, { method: capability.method, headers, body })
  return { outcome: answer.ok ? 'succeeded' : 'failed', text: await answer.text() }
}

export default {
  describe: () => ({
    protocol: 1,
    name: 'all-conditions-prototype',
    version: '0.1.0',
    abilities: ['subject', 'approvals', 'settle'],
    borrows_evaluator: true,
  }),
  open(message) {
    worlds.set(message.world, { ...message, ...compileContract(message.contract), subjects: new Map() })
    return { accepted: true }
  },
  close({ world }) {
    worlds.delete(world)
    return {}
  },
  startTask({ world, task, subject }) {
    worlds.get(world).subjects.set(task, subject?.id)
    return {}
  },
  listTools: (message) => ({ tools: toolsOf(message).map(({ tool }) => ({ name: tool })) }),
  call: async (message) => ({ results: await Promise.all(message.calls.map((call) => perform(message, call))) }),
  settle: () => ({}),
}
