import type { Fault } from './fault.ts'

const files = import.meta.glob<{ default: Fault[] }>('./*.faults.ts', { eager: true })

export const FAULTS: readonly Fault[] = Object.values(files).flatMap((file) => file.default)
