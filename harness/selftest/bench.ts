// Where the selftest plays its cases: on faults and variants of the reference runtime, over real sockets.
import pLimit from 'p-limit'
import { defaultDialect } from '../../contract/default-dialect.ts'
import type { Case } from '../cases/case.ts'
import { restarts } from '../cases/needs.ts'
import { packageFile } from '../package-root.ts'
import type { CaseResult } from '../report/report.ts'
import { runCases } from '../run-cases.ts'
import { startChild } from '../targets/child.ts'
import { freePort, listening } from '../targets/command.ts'
import { httpDriver } from '../targets/http-driver.ts'
import { openReference } from '../targets/reference.ts'
import { DEFAULT_PACE, type Pace, type Target } from '../targets/target.ts'

export type Result = Omit<CaseResult, 'trials'>

export interface Bench {
  /** Plays cases on a fault, a variant, or both as `variant+fault`. Call it many times at once. */
  play(name: string, cases: Case[]): Promise<Result[]>
  close(): Promise<void>
}

/** The queued variant has no `settle`, and its queue takes 20 ms. */
const PACE: Pace = { ...DEFAULT_PACE, concurrency: 32, deadlineMs: 30_000, pauseMs: 100 }
const OWN_PROCESSES = 3

const needsRestart = (item: Case): boolean =>
  'scenario' in item ? restarts(item.scenario) : item.needs.includes('restart')

async function playOn(target: Target, cases: Case[], signal?: AbortSignal): Promise<Result[]> {
  try {
    const report = await runCases(target, cases, { signal, catalogue: { digest: '', cases: cases.length } })
    signal?.throwIfAborted()
    return report.cases.map(({ trials: _trials, ...result }) => result)
  } finally {
    await target.stop()
  }
}

/** One process holds all the faults and variants. A case that restarts its runtime gets a process that can be killed. */
export async function openBench(signal?: AbortSignal): Promise<Bench> {
  const port = await freePort()
  const command = [process.execPath, packageFile('dist', 'reference-runtime.js'), '--all', '--exit-with-stdin']
  const host = startChild(command, { env: { ACC_PORT: String(port) } })
  await listening(host, port)
  const inOwnProcess = pLimit(OWN_PROCESSES)

  const hosted = (name: string): Target => ({
    kind: 'url',
    driver: httpDriver(`http://127.0.0.1:${port}/${name}`, PACE.deadlineMs),
    dialect: defaultDialect,
    pace: PACE,
    stop: async () => {},
  })

  return {
    async play(name, cases) {
      const [steady, restarting] = [cases.filter((item) => !needsRestart(item)), cases.filter(needsRestart)]
      const results = await Promise.all([
        steady.length > 0 ? playOn(hosted(name), steady, signal) : [],
        restarting.length > 0
          ? inOwnProcess(async () => {
              signal?.throwIfAborted()
              return playOn(await openReference(name, PACE), restarting, signal)
            })
          : [],
      ])
      if (host.ended()) throw new Error(`The reference runtime ${host.ended()}.\n${host.lastOutput()}`)
      return results.flat()
    },
    close: host.stop,
  }
}
