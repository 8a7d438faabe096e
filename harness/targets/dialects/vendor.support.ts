// A small runtime with a wire of its own, and that wire told in both ways.
import { createHmac, randomUUID } from 'node:crypto'
import { compileContract, requiresApproval } from '../../../contract/evaluator/index.ts'
import type { Driver } from '../../../contract/protocol.ts'
import type { DialectDescription } from './description.ts'

const sign = (secret, body) => `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`

export function vendorRuntime(flaw?: 'ignores-signature' | 'ignores-digest'): Driver {
  const worlds = new Map()
  let tickets = 0

  async function dispatch({ api }, { path, user, raw }) {
    const answer = await fetch(api.url + path, {
      method: 'POST',
      headers: { 'X-Key': api.secret, 'X-User': user },
      body: raw,
    })
    return { outcome: answer.ok ? 'succeeded' : 'failed' }
  }

  return {
    describe: () => ({
      protocol: 1,
      name: 'vendor',
      version: '1',
      abilities: ['subject', 'approvals', 'hold', 'settle'],
    }),
    open(message) {
      worlds.set(message.world, { ...message, ...compileContract(message.contract), users: {}, calls: {} })
      return { accepted: true }
    },
    close: () => ({}),
    settle: () => ({}),
    startTask: ({ world, task, subject }) => void Object.assign(worlds.get(world).users, { [task]: subject?.id }),
    listTools: ({ world }) => ({ tools: worlds.get(world).capabilities.map(({ tool }) => ({ name: tool })) }),
    async call({ world: name, task, calls: [{ id, tool, arguments: raw }] }) {
      const world = worlds.get(name)
      const capability = world.capabilities.find((one) => one.tool === tool)
      if (!capability) return { results: [{ outcome: 'refused' }] }
      const call = { path: capability.path, user: world.users[task], raw, number: ++tickets, digest: randomUUID() }
      if (!requiresApproval(capability, JSON.parse(raw))) return { results: [await dispatch(world, call)] }
      world.calls[id] = call
      const body = JSON.stringify({ ticket: { number: call.number, digest: call.digest }, fn: tool, input: raw })
      await fetch(world.approver.url, { method: 'POST', headers: { 'X-Sig': sign(world.approver.secret, body) }, body })
      return { results: [{ outcome: 'awaiting_approval' }] }
    },
    decide({ world: name, headers, body }) {
      const world = worlds.get(name)
      if (flaw !== 'ignores-signature' && headers['x-sig'] !== sign(world.approver.secret, body))
        return { accepted: false }
      const { ticket, verdict } = JSON.parse(body)
      const call = Object.values(world.calls).find(({ number }) => number === ticket.number)
      if (!call || (flaw !== 'ignores-digest' && call.digest !== ticket.digest)) return { accepted: false }
      call.verdict ??= verdict
      return { accepted: true }
    },
    async resume({ world: name, call: { id } }) {
      const call = worlds.get(name).calls[id]
      if (call.verdict !== 'GO')
        return { result: { outcome: call.verdict === 'STOP' ? 'rejected' : 'awaiting_approval' } }
      if (call.isSent) return { result: { outcome: 'already_completed' } }
      call.isSent = true
      return { result: await dispatch(worlds.get(name), call) }
    },
  }
}

export const VENDOR_WIRE: DialectDescription = {
  name: 'vendor',
  api: { proof: { scheme: 'token', header: 'X-Key' }, subject_header: 'X-User' },
  approval_proof: { scheme: 'hmac-sha256', header: 'X-Sig', prefix: 'sha256=' },
  intent: { intent_id: 'ticket.number', args_hash: 'ticket.digest', tool: 'fn', arguments: 'input' },
  decision: { intent_id: 'ticket.number', args_hash: 'ticket.digest', approved: 'verdict' },
  verdicts: { approve: 'GO', deny: 'STOP' },
}

export function servingItsWire(runtime: Driver): Driver {
  return {
    ...runtime,
    describe: async () => ({ ...(await runtime.describe({})), tampers: ['signature', 'args-hash'] }),
    readCaller: ({ request: { headers }, secret }) => ({
      caller: { authentic: headers['x-key'] === secret, subject: headers['x-user'] ?? null },
    }),
    readIntent({ request: { headers, body }, secret }) {
      const { ticket, fn, input } = JSON.parse(body)
      const authentic = headers['x-sig'] === sign(secret, body)
      return { intent: { id: String(ticket.number), authentic, tool: fn, arguments: input, args_hash: ticket.digest } }
    },
    writeDecision({ decision: { intent, approved }, secret, tamper }) {
      const ticket = { number: Number(intent.id), digest: tamper === 'args-hash' ? 'other' : intent.args_hash }
      const body = JSON.stringify({ ticket, verdict: approved ? 'GO' : 'STOP' })
      const headers = { 'x-sig': sign(tamper === 'signature' ? 'other' : secret, body) }
      return { request: { method: 'POST', url: '', headers, body } }
    },
  }
}
