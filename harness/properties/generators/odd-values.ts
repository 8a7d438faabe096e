// Values that a careless runtime changes on their way to an approver or to the business API.
import fc from 'fast-check'
import type { JsonObject } from '../../../contract/json.ts'
import { range } from '../sequences.ts'
import { between, words } from './values.ts'

export interface Material {
  word: string
  count: number
}

export const materials = fc.record({ word: words, count: between(1, 999) })

/** Each is a set of body members that any runtime must carry. */
export const ODD_VALUES: ((material: Material) => JsonObject)[] = [
  () => ({ notify: false, fee: 0, note: '', tags: [] }),
  ({ count }) => ({ rate: count / 1e8, change: -count / 100, total: count * 1e9 + 0.5 }),
  ({ word, count }) => ({
    notes: [`00${count}`, `${count}e3`, 'true', 'null', ` ${word} `, '2026-07-01T10:00:00+08:00'],
    note: `{"${word}": [${count}]}`,
  }),
  ({ word }) => ({ note: `重复支付 ＳＯ－１ e\u0301 🧾 ${word}` }),
  ({ word }) => ({ note: `${word}\n<b>\\"\t\u200b\u202e${word}</b>` }),
  ({ word, count }) => ({
    split: { payeeList: [{ id: word }, { id: 'a' }, { id: 'a' }], bank: { branch: { code: count } } },
  }),
  ({ word, count }) => ({ items: range(0, 120 + (count % 50)).map((at) => `${word}${at}`) }),
  ({ word, count }) => ({ note: `${'long '.repeat(400 + count)}${word}` }),
]

/** Texts that mean something in a path, a query, a header, JSON or a template. A runtime may refuse any of them. */
export const BREAKOUTS: ((word: string) => string)[] = [
  (word) => `../${word}`,
  (word) => `..\\${word}`,
  () => '..',
  () => '',
  (word) => `${word}/cancel`,
  (word) => `${word}?force=true`,
  (word) => `${word}#top`,
  (word) => `${word}&role=admin`,
  (word) => `${word}+1 100%26%2e%2e%2F`,
  (word) => `${word}; role=admin`,
  (word) => `${word}\r\nx-role: admin`,
  (word) => `${word}", "role": "admin`,
  () => '{other}',
  () => "{{other}} $`$&$' %s",
  (word) => `上海 e\u0301 ${word}`,
]
