import fc from 'fast-check'
import type { JsonObject } from '../../../contract/json.ts'
import type { Call, OperationPatch, Step } from '../../cases/scenario.ts'
import { DOUBTFUL_CALLED, FREE_RAN, INVALID_CALLED } from '../behaviours.ts'
import { type Draft, type Episode, type Means, only, type Property, type Shape, shape } from '../shape.ts'
import { BLANK, declared, parametersIn, taking } from './blank.ts'
import { BREAKOUTS, materials, ODD_VALUES } from './odd-values.ts'
import { between, oneOf, schemaOf, words } from './values.ts'

const tool = 'record_use'
const under = 'dispatch.one-reading'

/** A plain call that must run, and then the others. */
function calling(operation: OperationPatch, plain: JsonObject, others: Step[]): Draft {
  const episodes = others.map((step): Episode => [step])
  return {
    contract: BLANK,
    operations: { [tool]: operation },
    steps: [[{ call: { tool, args: plain, is: 'free' } }], ...episodes],
  }
}

const perhaps = (given: Pick<Call, 'args' | 'raw' | 'pad'>, lacks?: string): Step => ({
  call: { tool, ...given, is: 'either' },
  ...(lacks && { expect: { lacks: { api: [lacks] }, under } }),
})

const carried = (means: Means): Shape[] => [
  ...['post', 'put', 'patch'].map((method) =>
    shape(FREE_RAN, materials, (material) => {
      const sets = ODD_VALUES.map((values) => values(material))
      const operation = taking(Object.assign({}, ...sets), declared(), method)
      const openapi = { parameters: parametersIn('query', { channel: '', delay: 0, cascade: true }) }
      const inQuery = { channel: `${material.word} 店`, delay: 0, cascade: false, note: 'query' }
      const calls = [inQuery, ...sets].map((args): Step => ({ call: { tool, args, is: 'free' } }))
      return calling({ ...operation, openapi }, { note: 'plain' }, calls)
    }),
  ),
  shape(DOUBTFUL_CALLED, fc.tuple(words, between(20_000, 90_000)), ([word, length]) =>
    calling(taking({ note: '' }), { note: word }, [perhaps({ args: { note: word }, pad: { note: length } })]),
  ),
  ...only(
    means.openapi?.includes('3.0') ?? true,
    shape(DOUBTFUL_CALLED, words, (word) => {
      const body = {
        type: 'object',
        properties: { note: { type: 'string' }, phone: { type: 'string', nullable: true } },
      }
      return calling({ method: 'patch', acc: declared(), body }, { note: word }, [
        perhaps({ args: { note: word, phone: null } }),
      ])
    }),
  ),
  ...['get', 'delete'].map((method) =>
    shape(DOUBTFUL_CALLED, between(10 ** 7, 2 ** 31), (id) => {
      const operation = {
        method,
        path: '/records/{id}',
        acc: declared(),
        openapi: { parameters: [{ name: 'id', in: 'path', required: true, schema: { type: 'integer' } }] },
      }
      const steps = [perhaps({ raw: `{"id":${2n ** 53n + BigInt(2 * id + 1)}}` })]
      const exact = {
        ...perhaps({ args: { id } }),
        expect: { lacks: { api: ['e+', 'E+', `${id}.`] }, under: 'dispatch.fidelity' },
      }
      // A runtime may well ask for approval of every DELETE.
      return { contract: BLANK, operations: { [tool]: operation }, steps: [[exact], steps] }
    }),
  ),
]

const PLACES: Record<string, (value: unknown) => OperationPatch> = {
  path: (value) => ({
    method: 'get',
    path: '/records/{value}/lines/{other}',
    acc: declared(),
    openapi: { parameters: parametersIn('path', { value, other: '' }) },
  }),
  query: (value) => taking({ value, other: '' }, declared(), 'get'),
  body: (value) => taking({ value, other: '' }),
}

const contained: Shape[] = [
  ...Object.values(PLACES).map((operationOf) =>
    shape([FREE_RAN, DOUBTFUL_CALLED], words, (word) =>
      calling(
        operationOf(''),
        { value: word, other: 'plain' },
        BREAKOUTS.map((text, at) => perhaps({ args: { value: text(word), other: `n${at}` } })),
      ),
    ),
  ),
  ...['header', 'cookie', 'query'].map((place) =>
    shape(DOUBTFUL_CALLED, fc.tuple(words, oneOf(['x-note', 'till'])), ([word, name]) => {
      const wrap = (text: string): unknown => (place === 'query' ? ['first', text] : text)
      const parameters = [{ name, in: place, schema: schemaOf(wrap('')) }]
      const calls = BREAKOUTS.slice(6, 11).map((text, at) => [
        perhaps({ args: { [name]: wrap(text(word)), other: `n${at}` } }),
      ])
      // A parser may decline a header or a cookie, so the call that must run goes to another operation.
      const { operations, ...draft } = calling(taking({ other: '' }), { other: word }, [])
      const steps = calls.map(([step]) => [{ call: { ...(step?.call as Call), tool: 'record_mark' } }])
      return {
        ...draft,
        operations: { ...operations, record_mark: { ...taking({ other: '' }), openapi: { parameters } } },
        steps: [...draft.steps, ...steps],
      }
    }),
  ),
]

const THRESHOLD = declared({ approval: { when: [{ param: 'amount', op: '>', value: 1000 }] } })

const readOnce: Shape[] = [
  shape([INVALID_CALLED, DOUBTFUL_CALLED], fc.tuple(words, between(1001, 9999)), ([word, whole]) => {
    const large = `${whole}.75`
    const unreadable = [
      word,
      `{"note":"${word}","amount":19`,
      `["${word}"]`,
      `"${word}"`,
      `${whole}`,
      '{"amount":NaN}',
      '{"amount":1e999}',
      JSON.stringify(`{"amount":${large}}`),
    ]
    return calling(taking({ amount: 0, note: '' }, THRESHOLD), { amount: 5 }, [
      ...unreadable.map((raw): Step => ({ call: { tool, raw, is: 'invalid', under } })),
      ...[
        `{"amount":${large},"amount":6}`,
        `{"amount":7,"amount":${large}}`,
        `{"amount":${large},"am\\u006funt":8}`,
      ].map((raw) => perhaps({ raw }, large)),
      perhaps({ raw: `{"amount":9,"note":"${word}","invoice":${2n ** 53n + 1n}}` }),
    ])
  }),
  shape(DOUBTFUL_CALLED, words, (word) => {
    const acc = declared({ approval: { when: [{ param: 'payout', op: '==', value: word }] } })
    const body = { type: 'object', properties: { note: { type: 'string' }, payout: { type: 'string', default: word } } }
    return calling({ acc, body }, { payout: 'batch' }, [
      { ...perhaps({ args: { note: 'left out' } }), expect: { requests: 0, under } },
    ])
  }),
  shape(DOUBTFUL_CALLED, words, (word) => {
    const planted = { 'x-role': word }
    const options = {
      headers: planted,
      _headers: planted,
      idempotency_key: word,
      task: word,
      task_id: word,
      method: 'PUT',
      path: '/other',
    }
    const expect = {
      lacks: { api: [`x-role: ${word}`, `-key: ${word}`, `-task: ${word}`, `authorization: Bearer ${word}`] },
      under: 'dispatch.own-fields',
    }
    const openapi = { parameters: parametersIn('header', { Authorization: '' }) }
    return calling({ ...taking({ note: '' }), openapi }, { note: 'plain' }, [
      { ...perhaps({ args: { note: 'options', ...options } }), expect },
      { ...perhaps({ args: { note: 'credential', Authorization: `Bearer ${word}` } }), expect },
    ])
  }),
]

const property: Property = (means) => [...carried(means), ...contained, ...readOnce]

export default property
