/** One Ctrl-C often arrives twice: from the terminal, and passed on by npm. */
const ECHO_MS = 1000

/** Aborts on Ctrl-C or a request to end, so that finished results can be written. A second one ends at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController()
  let firstAt: number | undefined
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(name, () => {
      firstAt ??= performance.now()
      if (performance.now() - firstAt > ECHO_MS) process.exit(2)
      controller.abort()
    })
  }
  return controller.signal
}
