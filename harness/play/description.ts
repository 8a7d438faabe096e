import type { Dialect, Tamper } from '../../contract/dialect.ts'
import { type Description, PROTOCOL_VERSION } from '../../contract/protocol.ts'

/**
 * What the driver says of itself, with what the dialect knows. Where the harness writes the wire, a driver may not
 * talk cases away, or aim them at another header.
 */
export function effectiveDescription(described: Description, dialect: Dialect): Description & { tampers: Tamper[] } {
  const { protocol, approval_channel, headers } = described
  if (protocol !== PROTOCOL_VERSION) {
    throw new Error(`describe: the driver speaks protocol ${protocol}, and this harness ${PROTOCOL_VERSION}`)
  }
  const tampers = dialect.tampers.filter((one) => described.tampers?.includes(one) ?? true)
  const advice = 'To test a wire of your own, give "dialect" in the target file.'
  if (!dialect.isServed && approval_channel !== 'relayed' && tampers.length < dialect.tampers.length) {
    throw new Error(`describe: "tampers" is only for relayed approvals and for "dialect: adapter". ${advice}`)
  }
  if (!dialect.isServed && headers) throw new Error(`describe: "headers" is only for "dialect: adapter". ${advice}`)
  return { ...described, headers: headers ?? dialect.headers, tampers }
}
