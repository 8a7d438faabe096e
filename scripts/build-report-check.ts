// Compiles the report's schema ahead of time. At run time that would take longer than reading a default run's report.
import { writeFileSync } from 'node:fs'
import { Ajv } from 'ajv'
import standalone from 'ajv/dist/standalone/index.js'
import { packageFile } from '../harness/package-root.ts'
import schema from '../schemas/report.schema.json' with { type: 'json' }

const ajv = new Ajv({ meta: false, validateSchema: false, strict: false, messages: false, code: { source: true } })
writeFileSync(packageFile('dist', 'is-report.cjs'), standalone(ajv, ajv.compile(schema)))
