// Correct runtimes of other designs. A case that fails one of them is a false alarm.
import type { Alteration } from './faults/fault.ts'

export const VARIANTS: Record<string, Alteration> = {}
