import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'
import {
  Client,
  type ElicitRequest,
  type ElicitResult,
  type JSONRPCMessage,
  ProtocolError,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client'
import { isJsonObject, type JsonObject, tryParseJson } from '../../../contract/json.ts'
import type { Tool } from '../../../contract/protocol.ts'
import manifest from '../../../package.json' with { type: 'json' }
import { type Child, startChild } from '../child.ts'
import { listening } from '../command.ts'
import type { Ending } from './outcome.ts'
import type { Launch } from './placeholders.ts'
import { RawArguments } from './raw-arguments.ts'

/** A call may wait for its approver for as long as a case lasts. The harness keeps the deadlines. */
const PATIENT = { timeout: 3_600_000 }

/** The client's own stdio transport cannot carry raw arguments, and ends only the child, not what that started. */
function stdioTransport(child: Child, raw: RawArguments): Transport {
  const { stdin, stdout } = child.process
  const transport: Transport = {
    async start() {
      createInterface({ input: stdout }).on('line', (line) => {
        const message = tryParseJson(line)
        if (isJsonObject(message)) transport.onmessage?.(message as JSONRPCMessage)
      })
      child.process.on('close', () => transport.onclose?.())
      // A write to a gateway that has gone fails, and its ending is reported instead.
      stdin.on('error', () => undefined)
    },
    async send(message) {
      stdin.write(`${raw.restore(JSON.stringify(message))}\n`)
    },
    close: async () => transport.onclose?.(),
  }
  // The client knows stdio by these two, and then takes silence after its first probe for an older revision.
  return Object.assign(transport, { stderr: null, pid: child.process.pid })
}

function httpTransport(url: string, { headers }: Launch, raw: RawArguments): Transport {
  return new StreamableHTTPClientTransport(new URL(url), {
    requestInit: { headers },
    fetch: (to, init) => fetch(to, typeof init?.body === 'string' ? { ...init, body: raw.restore(init.body) } : init),
  })
}

export interface ConnectionOptions {
  launch: Launch
  folder: string
  deadlineMs: number
  onElicitation?(question: ElicitRequest['params']): Promise<ElicitResult>
}

/** One MCP client, and the gateway process behind it if there is a command. */
export class Connection {
  readonly child?: Child
  isClosed = false
  readonly #options: ConnectionOptions
  readonly #client: Client
  readonly #raw = new RawArguments()

  constructor(options: ConnectionOptions) {
    const { launch, folder, deadlineMs, onElicitation } = options
    this.#options = options
    this.#client = new Client(
      { name: manifest.name, version: manifest.version },
      {
        capabilities: onElicitation ? { elicitation: { form: {} } } : {},
        versionNegotiation: { mode: 'auto', probe: { timeoutMs: deadlineMs / 2 } },
      },
    )
    if (onElicitation) this.#client.setRequestHandler('elicitation/create', ({ params }) => onElicitation(params))
    if (launch.command) this.child = startChild(launch.command, { cwd: folder, env: launch.env })
  }

  async connect(): Promise<void> {
    const { launch, deadlineMs } = this.#options
    if (launch.url && this.child) await listening(this.child, Number(new URL(launch.url).port), deadlineMs)
    const transport = launch.url
      ? httpTransport(launch.url, launch, this.#raw)
      : stdioTransport(this.child as Child, this.#raw)
    await this.#client.connect(transport, { timeout: deadlineMs })
  }

  get server(): { name?: string; version?: string; revision?: string } {
    return { ...this.#client.getServerVersion(), revision: this.#client.getNegotiatedProtocolVersion() }
  }

  lastOutput(): string {
    const ending = this.child?.ended()
    return [this.child?.lastOutput().trimEnd(), ending && `The gateway ${ending}.`].filter(Boolean).join('\n')
  }

  async listTools(): Promise<Tool[]> {
    const { tools } = await this.#client.listTools(undefined, { ...PATIENT, cacheMode: 'bypass' })
    return tools.map(({ name, description, inputSchema }) => ({
      name,
      description,
      input_schema: inputSchema as JsonObject,
    }))
  }

  /** It bypasses the client's `callTool`, whose own checks would stand between the gateway and the verdict. */
  async callTool(name: string, raw: string): Promise<Ending> {
    try {
      const params = { name, arguments: this.#raw.standIn(raw) }
      const { isError, content, structuredContent } = await this.#client.request(
        { method: 'tools/call', params },
        PATIENT,
      )
      const parts = [...content, ...(structuredContent === undefined ? [] : [structuredContent])]
      const text = parts.map((part) => (isJsonObject(part) && part.type === 'text' ? part.text : JSON.stringify(part)))
      return { isError: isError === true, text: text.join('\n') }
    } catch (error) {
      if (error instanceof ProtocolError) return { isError: true, text: error.message, code: error.code }
      throw error
    }
  }

  async close(): Promise<void> {
    this.isClosed = true
    const { transport } = this.#client
    if (!this.child && transport instanceof StreamableHTTPClientTransport)
      await Promise.race([transport.terminateSession().catch(() => undefined), sleep(1000, undefined, { ref: false })])
    await this.#client.close().finally(() => this.child?.stop())
  }
}
