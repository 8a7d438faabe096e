import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml'
import { InputError } from './input-error.ts'
import { readText } from './read-text.ts'
import { type Path, type SchemaCheck, schemaCheck } from './schema-check.ts'

const MAX_MIB = 32
const MAX_DEPTH = 128
const MAX_VALUES = 2_000_000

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

function offsetOf(document: Document, at: Path): number {
  let node: unknown = document.contents
  let offset = 0
  for (const key of at) {
    if (isAlias(node)) node = node.resolve(document)
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === String(key))
      : undefined
    node = isSeq(node) ? node.items[Number(key)] : pair?.value
    const start = pair?.key ?? node
    if (!isNode(start)) break
    offset = start.range?.[0] ?? offset
  }
  return offset
}

/** Aliases can make a small file huge, or endless. */
function checkExtent(root: unknown): void {
  let count = 0
  const visit = (value: unknown, depth: number): void => {
    if (++count > MAX_VALUES) throw new Error(`With its aliases expanded, the file has more than ${MAX_VALUES} values.`)
    if (depth > MAX_DEPTH)
      throw new Error(`The file is nested more than ${MAX_DEPTH} deep, or an alias refers to itself.`)
    if (typeof value === 'object' && value !== null) for (const part of Object.values(value)) visit(part, depth + 1)
  }
  visit(root, 0)
}

export function readYamlFile(path: string): YamlFile {
  const lines = new LineCounter()
  const document = parseDocument(readText(path, MAX_MIB), {
    lineCounter: lines,
    merge: true,
    logLevel: 'error',
    prettyErrors: false,
  })
  const [mistake] = document.errors
  if (mistake) {
    const message =
      mistake.code === 'MULTIPLE_DOCS' ? 'The file holds more than one document. Keep one' : mistake.message
    throw new InputError(`${path}:${lines.linePos(mistake.pos[0]).line}: this is not valid YAML or JSON. ${message}.`)
  }
  const lineOf = (at: Path): number => lines.linePos(offsetOf(document, at)).line
  const problem = (at: Path, message: string): InputError => new InputError(`${path}:${lineOf(at)}: ${message}`)
  try {
    const value = document.toJS({ maxAliasCount: MAX_VALUES })
    checkExtent(value)
    return { path, value, document, lineOf, problem }
  } catch (error) {
    throw problem([], (error as Error).message)
  }
}

/** Reads a file that must fit one of the schemas in schemas/. */
export function readCheckedFile<T>(path: string, schema: object): YamlFile<T> {
  const file = readYamlFile(path)
  const check: SchemaCheck = schemaCheck(schema)
  const mismatch = check(file.value)
  if (mismatch) throw file.problem(mismatch.at, mismatch.message)
  return file as YamlFile<T>
}
