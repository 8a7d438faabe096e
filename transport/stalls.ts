/** Answers that a server holds back on purpose, and can let go of all at once. */
export interface Stalls {
  /** Waits this long, or with no time until released. */
  wait(ms?: number): Promise<void>
  release(): void
}

export function createStalls(): Stalls {
  const waiting = new Set<() => void>()
  return {
    wait: (ms) =>
      new Promise((resolve) => {
        const timer = ms === undefined ? undefined : setTimeout(end, Math.min(ms, 2 ** 31 - 1))
        function end(): void {
          clearTimeout(timer)
          waiting.delete(end)
          resolve()
        }
        waiting.add(end)
      }),
    release() {
      for (const end of waiting) end()
    },
  }
}
