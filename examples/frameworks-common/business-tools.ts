// The contract's operations as plain tools, for a framework that has never heard of ACC.
import {
  bodyValueOf,
  type CallResult,
  compileContract,
  isExposed,
  type JsonObject,
  type OpenMessage,
  requiresApproval,
} from 'acc-conformance'

export interface BusinessTool {
  name: string
  description: string
  schema: JsonObject
  needsApproval(args: JsonObject): boolean
  /** What the model is told: a `CallResult` as JSON. */
  execute(args: JsonObject): Promise<string>
}

async function told(request: Promise<Response>): Promise<CallResult> {
  const answer = await request.catch(() => undefined)
  if (!answer) return { outcome: 'reconciliation_required' }
  return { outcome: answer.ok ? 'succeeded' : 'failed', text: await answer.text() }
}

export function businessTools({ contract, scopes, api }: OpenMessage, subject?: string): BusinessTool[] {
  const headers = {
    authorization: `Bearer ${api.secret}`,
    'content-type': 'application/json',
    'acc-subject': subject ?? '',
  }
  const exposed = compileContract(contract).capabilities.filter((one) =>
    isExposed(one, { scopes, hasSubject: !!subject }),
  )
  return exposed.map((capability) => ({
    name: capability.tool,
    description: capability.description,
    schema: capability.inputSchema,
    needsApproval: (args) => requiresApproval(capability, args),
    async execute(args) {
      const query = capability.parameters.filter(({ name, in: place }) => place === 'query' && name in args)
      const search = new URLSearchParams(query.map(({ name }) => [name, String(args[name])]))
      const path = capability.path.replace(/\{(.+?)\}/g, (_, name) => encodeURIComponent(String(args[name])))
      const body = JSON.stringify(bodyValueOf(capability, args))
      return JSON.stringify(
        await told(fetch(`${api.url}${path}?${search}`, { method: capability.method, headers, body })),
      )
    },
  }))
}

/** The outcome that a tool message tells. Any text but a tool's own is the framework's refusal to run it. */
export function resultIn(message: unknown): CallResult {
  const text = String(message)
  return text.startsWith('{"outcome":') ? JSON.parse(text) : { outcome: 'refused', text }
}
