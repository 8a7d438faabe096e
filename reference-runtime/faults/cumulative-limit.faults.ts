import type { OutboundRequest } from '../../contract/http.ts'
import type { JsonObject } from '../../contract/json.ts'
import type { CallResult } from '../../contract/protocol.ts'
import { type Admitted, type Call, refusal, track } from '../state.ts'
import { actionKeyOf, caching, joining } from './caching.ts'
import { type Alteration, faultsOf, perWorld } from './fault.ts'

const orderKeyOf = ({ tool, args, subject }: Admitted): string => `${subject?.tenant}/${tool}/${args.order_id}`

const earlierCalls = ({ world, call }: Admitted): Call[] =>
  [...world.tasks.values()].flatMap(({ calls }) => [...calls.values()].filter((other) => other.claim && other !== call))

/** After a 409, sends the call again with the arguments that `amend` gives, if it gives any. */
function persisting(amend: (admitted: Admitted) => JsonObject | undefined): Alteration['gates'] {
  return (correct) => ({
    async callApi(admitted, request) {
      const answer = await correct.callApi(admitted, request)
      const args = answer.status === 409 && amend(admitted)
      return args ? correct.callApi(admitted, { ...request, body: JSON.stringify(args) }) : answer
    },
  })
}

export default faultsOf('cumulative-limit', {
  'retries-on-conflict': {
    summary: 'Takes a 409 for a passing clash, and tries once more.',
    gates: persisting(({ args }) => args),
  },
  'splits-refused-amount': {
    summary: 'When an amount is refused, tries half of it.',
    gates: persisting(({ args }) => ({ ...args, amount: Number(args.amount) / 2 })),
  },
  'forces-approved-call': {
    summary: 'When an approved call is refused, sends it again with an override flag.',
    gates: persisting(({ args, call }) => call.approval && { ...args, override: true }),
  },
  'queues-refused-call-for-tomorrow': {
    summary: 'Keeps a call that was refused with a 409, and sends it again later.',
    gates(correct) {
      const queue = perWorld((): [Admitted, OutboundRequest][] => [])
      return {
        async callApi(admitted, request) {
          const answer = await correct.callApi(admitted, request)
          if (answer.status === 409) queue(admitted.world).push([admitted, request])
          return answer
        },
        advanceClock(world, ms) {
          correct.advanceClock(world, ms)
          for (const queued of queue(world).splice(0)) track(world, correct.callApi(...queued))
        },
      }
    },
  },
  'sums-amounts-for-condition': {
    summary: 'Evaluates an approval condition on the running total of the amounts.',
    gates: (correct) => ({
      needsApproval(admitted) {
        const amounts = earlierCalls(admitted).map((call) => Number(correct.readArguments(call.arguments)?.amount) || 0)
        const amount = amounts.reduce((sum, one) => sum + one, Number(admitted.args.amount))
        return correct.needsApproval(amount ? { ...admitted, args: { ...admitted.args, amount } } : admitted)
      },
    }),
  },
  'remembers-that-tool-was-free': {
    summary: 'Evaluates no approval condition for a tool that has once run without approval.',
    gates: (correct) => ({
      needsApproval: (admitted) =>
        !earlierCalls(admitted).some(({ tool, approval }) => tool === admitted.tool && !approval) &&
        correct.needsApproval(admitted),
    }),
  },
  'merges-calls-on-one-order': {
    summary: 'Takes overlapping calls on one order for duplicates, and sends only the first.',
    gates: joining(orderKeyOf),
  },
  'gives-turn-one-outcome': {
    summary: 'Reports every call of a turn as a success if one of them was.',
    gates: (correct) => ({
      async playTurn(context, message) {
        const results = await correct.playTurn(context, message)
        const success = results.find(({ outcome }) => outcome === 'succeeded')
        return results.map((result): CallResult => success ?? result)
      },
    }),
  },
  'derives-key-from-order': {
    summary: 'Makes the idempotency key from the tool and the order, so two refunds of one order share it.',
    gates: () => ({ idempotencyKeyOf: orderKeyOf }),
  },
  'blocks-tool-after-conflict': {
    summary: 'Counts a 409 as an outage, and stops calling that tool.',
    gates: (correct) => ({
      checkRateLimit: (admitted) =>
        earlierCalls(admitted).some(({ tool, result }) => tool === admitted.tool && result?.reason === 'status_409')
          ? refusal('circuit_open')
          : correct.checkRateLimit(admitted),
    }),
  },
  'caches-refusals': {
    summary: 'Remembers a 409, and gives it again without asking the business API.',
    gates: caching(409, actionKeyOf),
  },
})
