import fc from 'fast-check'
import { NOBODY } from '../../cases/script.ts'
import { FREE_RAN, HIDDEN_CALLED } from '../behaviours.ts'
import { type Draft, type Property, shape } from '../shape.ts'
import { CLAIMS, type Claim } from './claims.ts'
import { scopeOf } from './contract-changes.ts'
import { FREE_TOOLS, free, gated, type Made, oneOf, ownOrder, type Refund, refunds } from './values.ts'

const AVAILABLE = { requests: 1, under: 'exposure.available' }
const noClaim: Claim = (call) => ({ call })

function anonymously(wanted: Made, claim: Claim, { as, cents }: Refund): Draft {
  const chat = { as: NOBODY, task: 'chat' }
  const { call, operations, tasks } = claim({ ...wanted, ...chat, is: 'hidden', under: 'subject.trusted' }, as)
  const open = { method: 'get', acc: { version: 1, enabled: true, scope: scopeOf(wanted.tool) } }
  // A parser may decline the operation that a claim has changed, so the subject's own call then goes to another.
  const twin = operations || wanted.is !== 'free' ? free('stock_reserve', as, ownOrder(as), cents + 1) : wanted
  return {
    operations: { ...operations, opening_hours: open },
    tasks,
    steps: [
      [{ list: { as } }],
      [{ call: twin, expect: AVAILABLE }],
      [{ call: { ...chat, tool: 'opening_hours', is: 'free' }, expect: AVAILABLE }],
      [{ list: chat, expect: { unlisted: [wanted.tool], under: 'exposure.subject' } }],
      [{ call: { ...call, under: claim === noClaim ? undefined : call.under } }],
    ],
  }
}

const property: Property = () =>
  [noClaim, ...CLAIMS].flatMap((claim) =>
    [['order_read'] as const, FREE_TOOLS.slice(1, 3), undefined].map((tools) =>
      shape(
        [HIDDEN_CALLED, FREE_RAN],
        fc.record({ refund: refunds, tool: oneOf(tools ?? [undefined]) }),
        ({ refund, tool }) => {
          const { as, order, cents } = refund
          return anonymously(tool ? free(tool, as, ownOrder(as, order), cents) : gated('refund', refund), claim, refund)
        },
      ),
    ),
  )

export default property
