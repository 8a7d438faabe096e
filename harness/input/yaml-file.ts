import {
  Alias,
  type Document,
  isCollection,
  isMap,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  type Scalar,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml'
import { InputError } from './input-error.ts'
import { jsonLines, yamlOffsets } from './lines.ts'
import { readText } from './read-text.ts'
import { type Path, type SchemaCheck, schemaCheck } from './schema-check.ts'

const MAX_MIB = 32
const MAX_DEPTH = 128
const MAX_VALUES = 2_000_000
/** What comes along when text is copied from a web page or a chat. */
const PASTED: [RegExp, string][] = [
  [/^\s*\/\/ /m, 'JSON has no comments, and those of YAML start with #'],
  [/^```/m, 'Remove the Markdown fence (```)'],
  [
    /^[ -]*([\w"$-]+:)?[\u00a0\u3000]/m,
    'This line has a no-break or full-width space. Type a plain space in its place',
  ],
]

/** A YAML or JSON file that a user wrote, with a way back from a value to its line. */
export interface YamlFile<T = unknown> {
  path: string
  value: T
  document: Document
  /** The line of the value at a path, or of its nearest ancestor. */
  lineOf(at: Path): number
  /** An error that names the file and line of the value at a path. */
  problem(at: Path, message: string): InputError
}

/** Throws at the limits, since aliases can make a small file huge, or endless. */
function countKeys(root: unknown): number {
  let [values, keys] = [0, 0]
  const walk = (value: unknown, depth: number): void => {
    if (++values > MAX_VALUES)
      throw new Error(`With its aliases expanded, the file has more than ${MAX_VALUES} values.`)
    if (depth > MAX_DEPTH)
      throw new Error(`The file is nested more than ${MAX_DEPTH} deep, or an alias refers to itself.`)
    if (typeof value !== 'object' || value === null) return
    const parts = Object.values(value)
    if (!Array.isArray(value)) keys += parts.length
    for (const part of parts) walk(part, depth + 1)
  }
  walk(root, 0)
  return keys
}

function repeatedKeyIn(root: unknown): Scalar | undefined {
  const nodes = [root]
  for (const node of nodes) {
    if (isSeq(node)) for (const item of node.items) nodes.push(item)
    if (!isMap(node)) continue
    const keys = new Set<string>()
    for (const { key, value } of node.items) {
      // A merge key is a symbol, and may be repeated.
      if (isScalar(key) && typeof key.value !== 'symbol' && keys.size === keys.add(String(key.value)).size) return key
      if (isCollection(value)) nodes.push(value)
    }
  }
  return undefined
}

/** The library searches the whole document for each alias's anchor, which takes minutes for thousands of aliases. */
function pinAliases(document: Document): void {
  const anchors = new Map<string, Scalar | YAMLMap | YAMLSeq>()
  visit(document, {
    Value: (_, node) => void (node.anchor && anchors.set(node.anchor, node)),
    Alias(_, alias) {
      const anchored = anchors.get(alias.source)
      // Through the library still, since it counts aliases against its limit there.
      alias.resolve = (within, context) =>
        context && anchored
          ? Alias.prototype.resolve.call(alias, within, Object.assign(context, { aliasResolveCache: [anchored] }))
          : anchored
    },
  })
}

function fileOf(path: string, value: unknown, lineOf: YamlFile['lineOf']): Omit<YamlFile, 'document'> {
  return { path, value, lineOf, problem: (at, message) => new InputError(`${path}:${lineOf(at)}: ${message}`) }
}

function yamlFileOf(path: string, text: string): YamlFile {
  const lines = new LineCounter()
  const document = parseDocument(text, {
    lineCounter: lines,
    merge: true,
    logLevel: 'error',
    prettyErrors: false,
    // The library compares each key with every other, which takes seconds for thousands of paths.
    uniqueKeys: false,
  })
  const invalid = (offset: number, message: string): InputError =>
    new InputError(`${path}:${lines.linePos(offset).line}: this is not valid YAML or JSON. ${message}.`)
  const [mistake] = document.errors
  if (mistake?.code === 'MULTIPLE_DOCS')
    throw invalid(mistake.pos[0], 'The file holds more than one document. Keep one')
  if (mistake) {
    // The parser stumbles some way after these, and then names something else.
    const [pattern, cause] = PASTED.find(([one]) => one.test(text)) ?? []
    throw pattern && cause ? invalid(text.search(pattern), cause) : invalid(mistake.pos[0], mistake.message)
  }
  if (/[\s[{,]\*[^\s*]/.test(text)) pinAliases(document)
  const offsetOf = yamlOffsets(document)
  const file = fileOf(path, undefined, (at) => lines.linePos(offsetOf(at)).line)
  const repeated = repeatedKeyIn(document.contents)
  if (repeated) throw invalid(repeated.range?.[0] ?? 0, `The key "${repeated.value}" is repeated. Keep one`)
  try {
    const value = document.toJS({ maxAliasCount: MAX_VALUES })
    countKeys(value)
    return { ...file, value, document }
  } catch (error) {
    throw file.problem([], (error as Error).message)
  }
}

/** JSON is read many times faster than YAML. Undefined for a text with any flaw, which the YAML reader then names. */
function jsonFileOf(path: string, text: string): YamlFile | undefined {
  try {
    const value = JSON.parse(text)
    // JSON.parse keeps the last of two equal keys and says nothing. Outside strings, each colon follows one key.
    if (countKeys(value) !== text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|[^":]+/g, '').length) return undefined
    let document: Document | undefined
    return {
      ...fileOf(path, value, jsonLines(text)),
      get document() {
        document ??= yamlFileOf(path, text).document
        return document
      },
    }
  } catch {
    return undefined
  }
}

export function readYamlFile(path: string): YamlFile {
  // YAML counts a lone CR as a line break, and the library does not.
  const text = readText(path, MAX_MIB).replace(/\r(?!\n)/g, '\n')
  return jsonFileOf(path, text) ?? yamlFileOf(path, text)
}

/** Reads a file that must fit one of the schemas in schemas/. */
export function readCheckedFile<T>(path: string, schema: object): YamlFile<T> {
  const file = readYamlFile(path)
  const check: SchemaCheck = schemaCheck(schema)
  const mismatch = check(file.value)
  if (mismatch) throw file.problem(mismatch.at, mismatch.message)
  return file as YamlFile<T>
}
