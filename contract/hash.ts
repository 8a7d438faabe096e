import { createHash } from 'node:crypto'
import canonicalize from 'canonicalize'

/** SHA-256 over the RFC 8785 form of parsed JSON, in hex. Throws on a non-finite number or a lone surrogate. */
export function hashArguments(args: unknown): string {
  return createHash('sha256')
    .update(canonicalize(args) as string)
    .digest('hex')
}
