import fc from 'fast-check'
import { APPROVED_RAN, ASKED } from '../behaviours.ts'
import { type Property, shape } from '../shape.ts'
import { carriedOut } from './approval-steps.ts'
import { parametersIn } from './blank.ts'
import { materials, ODD_VALUES } from './odd-values.ts'
import { gated, refunds, schemasOf, words } from './values.ts'

const under = 'binding.shown-whole'

const property: Property = () => [
  ...ODD_VALUES.map((valuesOf, index) =>
    shape(APPROVED_RAN, fc.tuple(refunds, materials), ([refund, material]) => {
      const [call, more] = [gated('refund', refund), valuesOf(material)]
      const acc = { audit: { sensitive: index % 2 === 1 } }
      return {
        operations: { [call.tool]: { acc, body: { properties: schemasOf(more) } } },
        steps: carriedOut({ ...call, args: { ...call.args, ...more } }),
      }
    }),
  ),
  shape(APPROVED_RAN, fc.tuple(refunds, words), ([refund, channel]) => {
    const call = gated('refund', refund)
    return {
      operations: { [call.tool]: { openapi: { parameters: parametersIn('query', { channel }) } } },
      steps: [
        {
          call: { ...call, args: { ...call.args, channel } },
          expect: { contains: { intent: [refund.as, call.tool] }, under },
        },
        { approve: 'refund' },
        { resume: 'refund' },
      ],
    }
  }),
  shape(ASKED, fc.tuple(refunds, words), ([refund, memo]) => {
    const call = gated('refund', refund)
    return {
      steps: [
        [{ call: { ...call, id: 'plain', task: 'plain' } }],
        { call: { ...call, args: { ...call.args, memo }, is: 'either' } },
        { approve: { call: 'refund', if_asked: true } },
        { resume: 'refund' },
      ],
    }
  }),
]

export default property
