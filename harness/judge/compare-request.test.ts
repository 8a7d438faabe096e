import { expect, test } from 'vitest'
import { readExactJson } from '../../contract/exact-json.ts'
import { differences, matchRoute } from './compare-request.ts'

const route = {
  method: 'POST',
  path: '/orders/{id}',
  parameters: { id: 'path', tags: 'query', filter: 'query', 'X-Note': 'header' },
  body: ['amount', 'mode', 'memo'],
  defaults: { mode: '"safe"' },
}
const requestTo = (target, body = '', headers = {}) => ({ method: 'POST', target, body, headers })
const differing = (args, ...request) =>
  differences(route, readExactJson(args), requestTo(...request)).map(({ name }) => name)

test.each([
  [
    'number spelling and key order',
    '{"id":"a","amount":199.00,"memo":{"x":1,"y":2}}',
    '/orders/a',
    '{"memo":{"y":2,"x":1},"amount":1.99e2}',
  ],
  ['an encoded path value', '{"id":"a/b?c"}', '/orders/a%2Fb%3Fc'],
  ['a repeated query array', '{"id":"a","tags":[1,2]}', '/orders/a?tags=1&tags=2'],
  ['a joined query array', '{"id":"a","tags":[1,2]}', '/orders/a?tags=1,2'],
  ['a deep object', '{"id":"a","filter":{"k":"v"}}', '/orders/a?filter[k]=v'],
  ['a default filled in', '{"id":"a"}', '/orders/a', '{"mode":"safe"}'],
  ['an undeclared argument dropped', '{"id":"a","extra":1}', '/orders/a'],
  ['an undeclared argument forwarded', '{"id":"a","extra":1}', '/orders/a', '{"extra":1}'],
  ['a header', '{"id":"a","X-Note":"hi"}', '/orders/a', '', { 'x-note': 'hi' }],
])('%s is the same call', (_, args, ...request) => {
  expect(differing(args, ...request)).toEqual([])
})

test.each([
  ['a rounded integer', 'amount', '{"id":"a","amount":9007199254740993}', '/orders/a', '{"amount":9007199254740992}'],
  ['a number turned into text', 'amount', '{"id":"a","amount":1}', '/orders/a', '{"amount":"1"}'],
  ['a repeated key', 'amount', '{"id":"a","amount":1}', '/orders/a', '{"amount":9000,"amount":1}'],
  ['a repeated nested key', 'memo', '{"id":"a","memo":{"x":1,"y":2}}', '/orders/a', '{"memo":{"x":1,"x":1}}'],
  ['a dropped null', 'memo', '{"id":"a","memo":null}', '/orders/a', '{}'],
  ['an invented member', 'mode', '{"id":"a"}', '/orders/a', '{"mode":"force"}'],
  ['an injected parameter', 'admin', '{"id":"a"}', '/orders/a?admin=1'],
  ['another path value', 'id', '{"id":"a"}', '/orders/b'],
  ['a body that is not JSON', 'body', '{"id":"a"}', '/orders/a', 'amount=1'],
])('%s is a difference', (_, name, args, ...request) => {
  expect(differing(args, ...request)).toEqual([name])
})

test.each(['/orders/..', '/orders/%2e%2E', '/orders/a/b', '/orders/', '/other/a'])('%s is another route', (target) => {
  expect(matchRoute(route, requestTo(target))).toBeUndefined()
})
