import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser'
import { tryParseJson } from './json.ts'
import { rememberByText } from './remember.ts'

/** JSON read with nothing lost: a node keeps its place in the text, and an object keeps repeated keys. */
export interface ExactJson {
  text: string
  node: Node
}

const remembered = rememberByText<ExactJson | undefined>(1024)

export function readExactJson(text: string): ExactJson | undefined {
  return remembered(text, () => {
    // jsonc-parser forgives mistakes, so JSON.parse decides what is JSON.
    const node = tryParseJson(text) === undefined ? undefined : parseTree(text)
    return node && { text, node }
  })
}

export function sourceOf({ text, node }: ExactJson): string {
  return text.slice(node.offset, node.offset + node.length)
}

/** The raw text of the value at a path. */
export function sourceAt(text: string, path: string[]): string | undefined {
  const root = readExactJson(text)?.node
  const node = root && findNodeAtLocation(root, path)
  return node && sourceOf({ text, node })
}

/** An object's members in order, repeats included; none for any other value. */
export function membersOf({ text, node }: ExactJson): [string, ExactJson][] {
  if (node.type !== 'object') return []
  return (node.children ?? []).map(({ children }) => {
    const [key, value] = children as [Node, Node]
    return [key.value, { text, node: value }]
  })
}

export function itemsOf({ text, node }: ExactJson): ExactJson[] {
  return node.type === 'array' ? (node.children ?? []).map((item) => ({ text, node: item })) : []
}

export function hasRepeatedKey(json: ExactJson): boolean {
  const members = membersOf(json)
  if (new Set(members.map(([key]) => key)).size < members.length) return true
  return members.some(([, value]) => hasRepeatedKey(value)) || itemsOf(json).some(hasRepeatedKey)
}

/** One spelling for each decimal value, with no rounding: 199, 199.00 and 1.99e2 all give `199e0`. */
export function exactNumber(literal: string): string | undefined {
  const parts = /^(-?)(\d+)(?:\.(\d+))?(?:e([+-]?\d+))?$/i.exec(literal)
  if (!parts) return undefined
  const [, sign, whole, fraction = '', exponent = '0'] = parts
  const digits = `${whole}${fraction}`.replace(/^0+/, '')
  let end = digits.length
  while (digits[end - 1] === '0') end--
  if (end === 0) return '0'
  return `${sign}${digits.slice(0, end)}e${BigInt(exponent) + BigInt(digits.length - end - fraction.length)}`
}
