import { expect, test } from 'vitest'
import { readExactJson } from '../../contract/exact-json.ts'
import { differences } from './compare-request.ts'

const route = { method: 'POST', path: '/notes', body: ['text', 'stars', 'price'], form: true }
const ARGS = readExactJson('{"text":"好 &\\r\\n","stars":[1,2],"price":{"amount":9}}')
const FIELDS = [
  ['text', '好 &\r\n'],
  ['stars', '1'],
  ['stars', '2'],
  ['price[amount]', '9'],
]

/** Node's own encoders write the body, so that the judge is not checked against itself. */
async function differing(fields, form, to = route) {
  for (const [name, text] of fields) form.append(name, text)
  const encoded = new Response(form)
  const request = {
    method: 'POST',
    target: '/notes',
    headers: Object.fromEntries(encoded.headers),
    body: await encoded.text(),
  }
  return differences(to, ARGS, request).map(({ name }) => name)
}

test.each([URLSearchParams, FormData])('a body written by %O is compared field by field', async (Form) => {
  expect(await differing(FIELDS, new Form())).toEqual([])
  expect(await differing(FIELDS.slice(1), new Form())).toEqual(['text'])
  expect(await differing([...FIELDS, ['stars', '3'], ['admin', '1']], new Form())).toEqual(['stars', 'admin'])
  expect(await differing(FIELDS.with(3, ['price[amount]', '900']), new Form())).toContain('price')
  expect(await differing(FIELDS, new Form(), { ...route, form: undefined })).toEqual(['body'])
})
