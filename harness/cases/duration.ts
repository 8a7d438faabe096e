import type { Duration } from './scenario.ts'

export const DAY_MS = 86_400_000
const UNITS: Record<string, number> = { d: DAY_MS, h: 3_600_000, m: 60_000, s: 1000, ms: 1 }

export function millisecondsOf(duration: Duration): number {
  return Number.parseInt(duration, 10) * (UNITS[duration.replace(/^\d+/, '')] ?? Number.NaN)
}

/** As a person would say it: `4h 30m`. */
export function spokenDuration(ms: number): string {
  const parts: string[] = []
  let rest = Math.round(ms)
  for (const [unit, size] of Object.entries(UNITS)) {
    if (rest >= size) parts.push(`${Math.floor(rest / size)}${unit}`)
    rest %= size
  }
  return parts.join(' ') || '0s'
}
