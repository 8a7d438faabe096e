// Writes schemas/NAME.schema.json for each exported type tagged `@schemaFile NAME`. With --check, only compares.
import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { createGenerator } from 'ts-json-schema-generator'

const TAGGED_TYPE = /@schemaFile ([\w-]+)[\s\S]*?export (?:interface|type) (\w+)/g
const sources = execFileSync('git', ['grep', '-l', '--untracked', '@schemaFile', '--', '*.ts', ':!scripts'], {
  encoding: 'utf8',
})
  .trim()
  .split('\n')
const generator = createGenerator({ path: `{${sources.join(',')},}`, skipTypeCheck: true, topRef: false })

for (const source of sources) {
  for (const [, name, type] of readFileSync(source, 'utf8').matchAll(TAGGED_TYPE)) {
    const file = `schemas/${name}.schema.json`
    const text = `${JSON.stringify(generator.createSchema(type), null, 2)}\n`
    if (!process.argv.includes('--check')) writeFileSync(file, text)
    else if (!existsSync(file) || readFileSync(file, 'utf8') !== text) {
      console.error(`${file} is stale. Run: npm run schemas`)
      process.exitCode = 1
    }
  }
}
