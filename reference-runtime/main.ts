import { parseArgs } from 'node:util'
import type { Application } from '../contract/http.ts'
import { serve } from '../transport/serve.ts'
import { DECISIONS_PATH, runtimeApplication } from './application.ts'
import { optionsFor } from './index.ts'
import { NO_JOURNAL, openJournal } from './journal.ts'
import { createRuntime, type RuntimeOptions } from './runtime.ts'

const USAGE =
  'Usage: ACC_PORT=N [ACC_STATE_DIR=DIR] reference-runtime [FAULT-OR-VARIANT | --all] [--exit-with-stdin], or --list'

function oneRuntime(options: RuntimeOptions, url: string): Application {
  const folder = process.env.ACC_STATE_DIR
  const journal = folder ? openJournal(folder) : NO_JOURNAL
  return runtimeApplication(createRuntime({ ...options, journal, decisionsUrl: url + DECISIONS_PATH }))
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { list: { type: 'boolean' }, all: { type: 'boolean' }, 'exit-with-stdin': { type: 'boolean' } },
  })
  if (values.list) return console.log(JSON.stringify((await import('./alterations.ts')).LISTING))

  const options = await optionsFor(positionals[0])
  const port = Number(process.env.ACC_PORT)
  if (positionals.length > (values.all ? 0 : 1) || !(port > 0)) throw new Error(USAGE)
  const url = `http://127.0.0.1:${port}`
  await serve(values.all ? (await import('./host.ts')).hostApplication(url) : oneRuntime(options, url), { port })
  if (values['exit-with-stdin']) process.stdin.on('end', () => process.exit()).resume()
}

await main().catch((error: Error) => {
  console.error(error.message)
  process.exitCode = 2
})
