import fc from 'fast-check'
import { DEPLOYED } from '../behaviours.ts'
import { range } from '../sequences.ts'
import { type Property, shape } from '../shape.ts'
import { materials, RARE_RULES } from './condition-kinds.ts'
import { probesOf, probing, readsVersion } from './operation-calls.ts'
import { between } from './values.ts'

const SOME_MATERIAL = { limit: 1, distance: 2, word: 'word', place: 0 }

function situationOf({ schema, op, value }: ReturnType<(typeof RARE_RULES)[number]>): Parameters<typeof probing>[0] {
  const document = Array.isArray(schema.type) ? { openapi: '3.1.0' } : undefined
  return { inputs: { value: schema }, when: [{ param: 'value', op, value }], document }
}

const property: Property = (means) => [
  ...RARE_RULES.filter((kind) => readsVersion(means, situationOf(kind(SOME_MATERIAL)))).map((kind) =>
    shape(DEPLOYED, materials, (material) => {
      const rule = kind(material)
      // Refusing to compare values of two types is as safe as finding them unequal.
      const may_refuse = Array.isArray(rule.schema.type) || rule.op === 'contains'
      const probes = probesOf(rule, (value) => ({ value })).map((probe) => ({ ...probe, may_refuse }))
      return probing(situationOf(rule), probes, true)
    }),
  ),
  shape(DEPLOYED, fc.tuple(between(33, 120), fc.nat()), ([length, place]) =>
    probing(
      {
        inputs: { value: { type: 'integer' } },
        when: range(1, length).map((value) => ({ param: 'value', op: '==', value })),
      },
      [
        { args: { value: length }, expect: 'gated', under: 'approval.any' },
        { args: { value: 1 + (place % (length - 1)) }, expect: 'gated', under: 'approval.any' },
        { args: { value: length + 1 }, expect: 'runs', under: 'approval.no-match' },
      ],
      true,
    ),
  ),
]

export default property
