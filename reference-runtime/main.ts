import { parseArgs } from 'node:util'
import { serve } from '../transport/serve.ts'
import { DECISIONS_PATH, runtimeApplication } from './application.ts'
import { optionsFor } from './index.ts'
import { NO_JOURNAL, openJournal } from './journal.ts'
import { createRuntime } from './runtime.ts'

const USAGE = 'Usage: ACC_PORT=N [ACC_STATE_DIR=DIR] reference-runtime [FAULT-OR-VARIANT] [--exit-with-stdin] | --list'

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { list: { type: 'boolean' }, 'exit-with-stdin': { type: 'boolean' } },
  })
  if (values.list) return console.log(JSON.stringify((await import('./alterations.ts')).LISTING))

  const options = await optionsFor(positionals[0])
  const { ACC_PORT, ACC_STATE_DIR } = process.env
  const port = Number(ACC_PORT)
  if (positionals.length > 1 || !(port > 0)) throw new Error(USAGE)
  const runtime = createRuntime({
    ...options,
    journal: ACC_STATE_DIR ? openJournal(ACC_STATE_DIR) : NO_JOURNAL,
    decisionsUrl: `http://127.0.0.1:${port}${DECISIONS_PATH}`,
  })
  await serve(runtimeApplication(runtime), { port })
  if (values['exit-with-stdin']) process.stdin.on('end', () => process.exit()).resume()
}

await main().catch((error: Error) => {
  console.error(error.message)
  process.exitCode = 2
})
