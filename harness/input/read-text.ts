import { readFileSync, statSync } from 'node:fs'
import { InputError } from './input-error.ts'

const utf8 = new TextDecoder('utf-8', { fatal: true })

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file.',
  EISDIR: 'this is a folder, and a file is needed.',
  EACCES: 'the file may not be read.',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'the file is not UTF-8. Save it as UTF-8.',
}

/** A user's file as text, without a byte order mark. */
export function readText(path: string, maxMiB: number): string {
  try {
    if (statSync(path).size > maxMiB * 1024 * 1024)
      throw new Error(`the file is larger than the limit of ${maxMiB} MiB.`)
    return utf8.decode(readFileSync(path))
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    throw new InputError(`${path}: ${CAUSES[code] ?? message}`)
  }
}
