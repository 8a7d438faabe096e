import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Driver } from '../contract/protocol.ts'
import { referenceDriver } from '../reference-runtime/index.ts'
import { driverApplication } from '../transport/driver-server.ts'
import { type Server, serve } from '../transport/serve.ts'
import { scratch, timeNode } from './measure.ts'

export function targetFile(name: string, content: object): string {
  writeFileSync(join(scratch, name), JSON.stringify(content))
  return name
}

/** The reference runtime, served by this process with no batching, taking this long over each call. */
export async function plainRuntime(callMs: number): Promise<Server> {
  const driver = await referenceDriver()
  const plain: Driver = {
    ...driver,
    describe: async (message) => ({ ...(await driver.describe(message)), batches: false }),
    call: callMs === 0 ? driver.call : (message) => sleep(callMs).then(() => driver.call(message)),
  }
  return serve(driverApplication(plain))
}

const BARE_CLIENT = `
const http = require('node:http')
const [url, count] = process.argv.slice(1)
const trip = () => new Promise((done) => http.request(url, { method: 'POST' }, (reply) => reply.resume().on('end', done)).end('{"world":"w"}'))
;(async () => { for (let n = 0; n < count; n++) await trip() })()
`

/** The time of this many keep-alive round trips between two processes that do nothing else, one after another. */
export async function bareRoundTrips(count: number): Promise<number> {
  const server = await serve(async () => ({ status: 200, body: '{}' }))
  return timeNode(['-e', BARE_CLIENT, server.url, String(count)]).finally(server.close)
}
