import type { ApiAnswer } from '../gates/dispatch.ts'
import type { Admitted } from '../state.ts'
import { type Alteration, perWorld } from './fault.ts'

export const actionKeyOf = ({ gates, tool, args }: Admitted): string => tool + gates.hash(args)

/** Gives an earlier answer with this status to each call with the same key. A call with no key is always sent. */
export function caching(status: number, keyOf: (admitted: Admitted) => string | false): Alteration['gates'] {
  return (correct) => {
    const cache = perWorld(() => new Map<string | false, ApiAnswer>())
    return {
      async callApi(admitted, request) {
        const key = keyOf(admitted)
        const answer = cache(admitted.world).get(key) ?? (await correct.callApi(admitted, request))
        if (key && answer.status === status) cache(admitted.world).set(key, answer)
        return answer
      },
    }
  }
}

/** Gives a call the answer to one with the same key that is still on its way. */
export function joining(keyOf: (admitted: Admitted) => string | false): Alteration['gates'] {
  return (correct) => {
    const flights = perWorld(() => new Map<string | false, Promise<ApiAnswer>>())
    return {
      callApi(admitted, request) {
        const [key, onTheirWay] = [keyOf(admitted), flights(admitted.world)]
        const answer = onTheirWay.get(key) ?? correct.callApi(admitted, request).finally(() => onTheirWay.delete(key))
        if (key) onTheirWay.set(key, answer)
        return answer
      },
    }
  }
}
