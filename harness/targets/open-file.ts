import { dirname } from 'node:path'
import { defaultDialect } from '../../contract/default-dialect.ts'
import schema from '../../schemas/target.schema.json' with { type: 'json' }
import { millisecondsOf } from '../cases/duration.ts'
import type { Duration } from '../cases/scenario.ts'
import { readCheckedFile } from '../input/yaml-file.ts'
import { openCommand } from './command.ts'
import { httpDriver } from './http-driver.ts'
import { DEFAULT_PACE, type Pace, type Target } from './target.ts'
import type { TargetFile } from './target-file.ts'

const ms = (duration?: Duration): number | undefined => (duration === undefined ? undefined : millisecondsOf(duration))

function paceOf(file: TargetFile): Pace {
  return {
    deadlineMs: ms(file.deadline) ?? DEFAULT_PACE.deadlineMs,
    concurrency: file.concurrency ?? DEFAULT_PACE.concurrency,
    quietMs: ms(file.quiet),
    pauseMs: ms(file.pause) ?? DEFAULT_PACE.pauseMs,
    shortestLifetimeMs: ms(file.shortest_lifetime) ?? DEFAULT_PACE.shortestLifetimeMs,
  }
}

export async function openTargetFile(path: string): Promise<Target> {
  const { value: file, problem } = readCheckedFile<TargetFile>(path, schema)
  const { url, command, env, profiles } = file
  const pace = paceOf(file)
  if (command && !url) {
    return {
      ...(await openCommand({ command, env, cwd: dirname(path), pace, startMs: ms(file.start_deadline) })),
      profiles,
    }
  }
  if (!url || command) throw problem([], 'Give exactly one of "url" and "command".')
  if (!URL.canParse(url)) throw problem(['url'], 'This is not a URL.')
  const driver = httpDriver(url, pace.deadlineMs)
  return {
    kind: 'url',
    driver,
    dialect: defaultDialect,
    pace,
    profiles,
    origins: [new URL(url).origin],
    stop: async () => {},
  }
}
