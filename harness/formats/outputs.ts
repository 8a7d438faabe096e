// The --report options.
import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { InputError } from '../input/input-error.ts'
import { suggestion } from '../input/nearest.ts'
import type { Report } from '../report/report.ts'
import { writeText } from './write-text.ts'

type Runs = [Report, ...Report[]]

const FORMATS = {
  json: async ([report]: Runs) => `${JSON.stringify(report)}\n`,
  junit: async ([report]: Runs) => (await import('./junit.ts')).junitOf(report),
  markdown: async (runs: Runs) => runs.map((await import('./markdown.ts')).markdownOf).join('\n'),
  html: async (runs: Runs) => (await import('../html/html.ts')).htmlOf(runs),
}

export interface Output {
  format: keyof typeof FORMATS
  path: string
}

export const holdsSeveralRuns = ({ format }: Output): boolean => format === 'html' || format === 'markdown'

/** Found out before a run, so that its results are not lost to a typing mistake. */
export function checkWritable(path: string): void {
  // A file is replaced by renaming another over it, which must never happen to a device or a pipe.
  if (/[\\/]$/.test(path) || (existsSync(path) && !statSync(path).isFile()))
    throw new InputError(`${path}: this is not an ordinary file. Name one.`)
  let folder = dirname(resolve(path))
  while (!existsSync(folder)) folder = dirname(folder)
  if (!statSync(folder).isDirectory()) throw new InputError(`${path}: ${folder} is not a folder.`)
  try {
    accessSync(folder, constants.W_OK)
  } catch {
    throw new InputError(`${path}: the folder may not be written to.`)
  }
}

const identityOf = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path))

/** `inputs` are the files that the command reads, which no report may replace. */
export function outputsOf(options: string[], inputs: string[]): Output[] {
  const taken = new Set(inputs.map(identityOf))
  return options.map((option) => {
    const [, format = '', path = ''] = /^([^=]*)=(.+)$/s.exec(option) ?? []
    const refusal = (message: string): InputError => new InputError(`--report ${option}: ${message}`)
    if (!path) throw refusal('write it as FORMAT=PATH, such as html=report.html.')
    if (!Object.hasOwn(FORMATS, format))
      throw refusal(`there is no format "${format}".${suggestion(format, Object.keys(FORMATS))}`)
    checkWritable(path)
    if (taken.has(identityOf(path))) throw refusal('this command already reads or writes that file. Name another.')
    taken.add(identityOf(path))
    return { format, path } as Output
  })
}

export async function writeOutputs(outputs: Output[], runs: Runs): Promise<void> {
  for (const { format, path } of outputs) writeText(path, await FORMATS[format](runs))
}
