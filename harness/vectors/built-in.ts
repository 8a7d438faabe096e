import { readdirSync } from 'node:fs'
import type { WrittenCase } from '../cases/case.ts'
import { packageFile } from '../package-root.ts'
import { readVectorFile } from './read.ts'

export function builtInVectorFiles(): string[] {
  const names = readdirSync(packageFile('vectors')).filter((name) => name.endsWith('.yaml'))
  return names.sort().map((name) => packageFile('vectors', name))
}

export function builtInVectors(): WrittenCase[] {
  return builtInVectorFiles().flatMap(readVectorFile)
}
