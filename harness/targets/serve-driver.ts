import type { Driver } from '../../contract/protocol.ts'
import { driverApplication } from '../../transport/driver-server.ts'
import { type Server, serve } from '../../transport/serve.ts'
import { localDriver } from './local-driver.ts'

/** Serves a driver over the HTTP protocol: on loopback and $ACC_PORT, unless told otherwise. */
export function serveDriver(driver: Driver, address: { host?: string; port?: number } = {}): Promise<Server> {
  return serve(driverApplication(localDriver(driver)), { port: Number(process.env.ACC_PORT ?? 0), ...address })
}
