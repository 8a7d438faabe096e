import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { packageFile } from '../harness/package-root.ts'

export const scratch = mkdtempSync(join(tmpdir(), 'acc-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))

export const CLI = packageFile('dist', 'cli.js')

export function median(values: number[]): number {
  return values.toSorted((left, right) => left - right)[values.length >> 1] as number
}

/** Runs Node with these arguments, and gives the whole process's time in ms. Any other exit status is an error. */
export async function timeNode(words: string[], status: number | number[] = 0, env = {}): Promise<number> {
  const started = performance.now()
  const child = spawn(process.execPath, words, { cwd: scratch, env: { ...process.env, ...env } })
  const [[actual], ...output] = await Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)])
  if (![status].flat().includes(actual))
    throw new Error(`node ${words.join(' ')} exited ${actual}:\n${output.join('').slice(-2000)}`)
  return performance.now() - started
}

export interface Timing {
  ms: number
  /** In bare starts of Node, measured between the repeats. */
  units: number
}

export async function timeCli(words: string[], { repeats = 5, status = 0 } = {}): Promise<Timing> {
  const [times, bare]: [number[], number[]] = [[], []]
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (let start = 0; start < 3; start++) bare.push(await timeNode(['-e', '0']))
    times.push(await timeNode([CLI, ...words], status))
  }
  return { ms: median(times), units: median(times) / median(bare) }
}

const METER = `
const { appendFileSync } = require('node:fs')
let requests = 0
require('node:diagnostics_channel').subscribe('http.server.request.start', () => requests++)
if (process.argv[1].endsWith('reference-runtime.js')) process.on('SIGTERM', () => process.exit())
process.on('exit', () => {
  const isHarness = process.argv[1].endsWith('cli.js')
  appendFileSync(process.env.METER_LOG, JSON.stringify({ isHarness, requests, MiB: process.resourceUsage().maxRSS / 1024 }) + '\\n')
})
`

/** In a run of its own: the peak memory of the harness, and the HTTP requests that it and the runtime served. */
export async function meterCli(words: string[], status = 0): Promise<{ MiB: number; requests: number }> {
  const [meter, log] = [join(scratch, 'meter.cjs'), join(scratch, 'meter.log')]
  writeFileSync(meter, METER)
  writeFileSync(log, '')
  await timeNode([CLI, ...words], status, { NODE_OPTIONS: `--require ${JSON.stringify(meter)}`, METER_LOG: log })
  const lines: { isHarness: boolean; requests: number; MiB: number }[] = readFileSync(log, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
  return {
    MiB: lines.find(({ isHarness }) => isHarness)?.MiB ?? Number.NaN,
    requests: lines.reduce((sum, { requests }) => sum + requests, 0),
  }
}

export function row(
  what: string,
  measured: number,
  unit: string,
  goal?: { atMost: number } | { atLeast: number },
): void {
  const isMet = !goal || ('atMost' in goal ? measured <= goal.atMost : measured >= goal.atLeast)
  const wanted = !goal ? '' : `${'atMost' in goal ? `≤ ${goal.atMost}` : `≥ ${goal.atLeast}`}${isMet ? '' : ', missed'}`
  console.log(`| ${what} | ${Number(measured.toPrecision(measured < 100 ? 2 : 3))} ${unit} | ${wanted} |`)
}
