import { Command, CommanderError } from 'commander'
import manifest from '../package.json' with { type: 'json' }
import { InputError } from './input/input-error.ts'
import { plain } from './report/plain.ts'
import { optimiseLater } from './warm-up.ts'

// Each module only declares its command, and imports the work when it runs, so that start-up stays short.
const commands = import.meta.glob<{ register(program: Command): void }>('./commands/*.command.ts', { eager: true })

const program = new Command('acc-conformance')
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride()
for (const command of Object.values(commands)) command.register(program)

// A reader such as `head` may leave early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
})

program.hook('preAction', optimiseLater)

try {
  await program.parseAsync()
} catch (error) {
  if (error instanceof InputError) console.error(error.message.split('\n').map(plain).join('\n'))
  else if (!(error instanceof CommanderError)) console.error(error)
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2
}
