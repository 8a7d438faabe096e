import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml'
import { InputError } from './input-error.ts'
import { readText } from './read-text.ts'
import { type Path, type SchemaCheck, schemaCheck } from './schema-check.ts'

const MAX_MIB = 32
const MAX_ALIASES = 10_000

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

export function readYamlFile(path: string): YamlFile {
  const lines = new LineCounter()
  const document = parseDocument(readText(path, MAX_MIB), { lineCounter: lines, merge: true, prettyErrors: false })
  const [mistake] = document.errors
  if (mistake) {
    const message =
      mistake.code === 'MULTIPLE_DOCS' ? 'The file holds more than one document. Keep one' : mistake.message
    throw new InputError(`${path}:${lines.linePos(mistake.pos[0]).line}: this is not valid YAML or JSON. ${message}.`)
  }
  const lineOf = (at: Path): number => lines.linePos(offsetOf(document, at)).line
  const problem = (at: Path, message: string): InputError => new InputError(`${path}:${lineOf(at)}: ${message}`)
  try {
    return { path, value: document.toJS({ maxAliasCount: MAX_ALIASES }), document, lineOf, problem }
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
