import { existsSync } from 'node:fs'
import { InputError } from '../input/input-error.ts'
import { suggestion } from '../input/nearest.ts'
import { openReference } from './reference.ts'
import type { Target } from './target.ts'

const BUILT_IN = ['reference', 'bailinghub', 'bailinghub:model']

/** Starts or connects to what the user gave as --target. The caller stops it. */
export async function openTarget(spec: string): Promise<Target> {
  if (spec === 'reference') return openReference()
  if (spec.startsWith('reference:')) return openReference(spec.slice('reference:'.length))
  if (spec === 'bailinghub' || spec === 'bailinghub:model') {
    return (await import('./bailinghub/open.ts')).openBailingHub(spec === 'bailinghub' ? 'executor' : 'model')
  }
  if (!existsSync(spec) && !/[./]/.test(spec)) {
    throw new InputError(`"${spec}" is neither a built-in target nor a target file.${suggestion(spec, BUILT_IN)}`)
  }
  return (await import('./open-file.ts')).openTargetFile(spec)
}
