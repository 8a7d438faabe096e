import { writeFileSync } from 'atomically'
import { InputError } from '../input/input-error.ts'

/** Writes a whole file or leaves the old one as it was. Missing folders are made. */
export function writeText(path: string, text: string | Buffer): void {
  try {
    writeFileSync(path, text, { timeout: 0 })
  } catch (error) {
    throw new InputError(`${path}: the file could not be written (${(error as NodeJS.ErrnoException).code}).`)
  }
}
