import { NOT_FOUND, type Result } from './operations.ts'
import { Refusal } from './refusal.ts'

export interface KeyStore {
  /** Does the work once for a slot. A repeat gets the first result, even while that is still being worked out. */
  once(slot: string, fingerprint: string, work: () => Result | Promise<Result>): Promise<Result>
  lookUp(slot: string | undefined): Promise<Result>
}

export function createKeyStore(): KeyStore {
  const entries = new Map<string | undefined, { fingerprint: string; result: Result | Promise<Result> }>()
  return {
    async once(slot, fingerprint, work) {
      const earlier = entries.get(slot)
      if (earlier?.fingerprint === fingerprint) return earlier.result
      if (earlier) return new Refusal(422, 'key_reused', 'This idempotency key was used for another request.')
      const entry = { fingerprint, result: work() }
      entries.set(slot, entry)
      const result = await entry.result
      // A refusal changed nothing, so the key may be tried again.
      if (result instanceof Refusal) entries.delete(slot)
      return result
    },
    lookUp: async (slot) => entries.get(slot)?.result ?? NOT_FOUND,
  }
}
