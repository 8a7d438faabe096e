// The texts of a target file: words as they were typed, and ${NAME} references.
import { readFileSync } from 'node:fs'
import { isScalar } from 'yaml'
import { isJsonObject } from '../../contract/json.ts'
import { PREBUILT } from '../cases/catalogue.ts'
import type { Path } from '../input/schema-check.ts'
import type { YamlFile } from '../input/yaml-file.ts'
import { packageFile } from '../package-root.ts'

const REFERENCE = /\$(\$?)\{([^{}]*)(\}?)/g
const NAME = /^(public:)?([A-Za-z_]\w*)$/
/** Hiding a shorter text everywhere would garble the evidence, which holds ids and amounts. */
const SHORTEST_SECRET = 8
const LISTS_OF_WORDS = ['command', 'env', 'headers']

/** Hiding a word that the cases or the timelines use, such as "approval", would change verdicts. */
function occursInEvidence(secret: string): boolean {
  return [PREBUILT, packageFile('schemas', 'report.schema.json')].some((path) => readFileSync(path).includes(secret))
}

function mapLeaves(value: unknown, change: (leaf: unknown, at: Path) => unknown, at: Path = []): unknown {
  if (Array.isArray(value)) return value.map((item, index) => mapLeaves(item, change, [...at, index]))
  if (!isJsonObject(value)) return change(value, at)
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapLeaves(item, change, [...at, key])]))
}

/** The file's value with each word of a command, an environment or headers as typed: YAML reads 1.10 as 1.1. */
export function withWordsAsTyped({ value, document }: YamlFile): unknown {
  return mapLeaves(value, (leaf, at) => {
    const isWord = LISTS_OF_WORDS.includes(String(at.at(-2))) && ['number', 'boolean'].includes(typeof leaf)
    const node = isWord && document.getIn(at, true)
    return isWord ? (isScalar(node) && node.source) || String(leaf) : leaf
  })
}

/** The file's value with each reference filled in, and the values that must stay hidden. */
export function withEnvironment<T>(file: YamlFile, environment = process.env): { value: T; secrets: string[] } {
  const secrets = new Set<string>()

  function lookUp(at: Path, written: string, inside: string): string {
    const [, isPublic, name] = NAME.exec(inside) ?? []
    if (!name || !written.endsWith('}')) {
      throw file.problem(at, `${written} is not a reference. Write \${NAME}, or $\${ for the characters themselves.`)
    }
    const value = environment[name]
    if (!value) throw file.problem(at, `The environment variable ${name} is ${value === '' ? 'empty' : 'not set'}.`)
    if (isPublic) return value
    if (value.trim().length < SHORTEST_SECRET || occursInEvidence(value.trim())) {
      const fix = `Use ${SHORTEST_SECRET} or more random characters or, if it is no secret, write \${public:${name}}.`
      throw file.problem(at, `The value of ${name} is too short or too ordinary to be hidden in reports. ${fix}`)
    }
    secrets.add(value.trim())
    return value
  }

  const fill = (leaf: unknown, at: Path): unknown =>
    typeof leaf === 'string'
      ? leaf.replace(REFERENCE, (written, escaped, inside) =>
          escaped ? written.slice(1) : lookUp(at, written, inside),
        )
      : leaf
  return { value: mapLeaves(file.value, fill) as T, secrets: [...secrets] }
}
