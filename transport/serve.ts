import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Application } from '../contract/http.ts'
import { readBody } from './body.ts'

export interface Server {
  url: string
  close(): Promise<void>
}

/** Serves an application, on loopback and a free port unless told otherwise. */
export async function serve(application: Application, { host = '127.0.0.1', port = 0 } = {}): Promise<Server> {
  // An idle connection stays open: closing it could race with a request, which would look like a dropped reply.
  const server = createServer({ keepAliveTimeout: 0 }, async (request, response) => {
    try {
      const answer = await application({
        method: request.method ?? 'GET',
        target: request.url ?? '/',
        headers: request.headers as Record<string, string>,
        body: await readBody(request),
      })
      if (answer === 'drop') return void response.destroy()
      const length = Buffer.byteLength(answer.body ?? '')
      response.writeHead(answer.status, { ...answer.headers, 'content-length': length }).end(answer.body)
    } catch (error) {
      response.writeHead(500).end(String(error))
    }
  })
  await once(server.listen({ host, port, backlog: 4096 }), 'listening')
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      const closed = once(server.close(), 'close')
      server.closeAllConnections()
      await closed
    },
  }
}
