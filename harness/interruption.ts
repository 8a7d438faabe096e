/** Aborts on Ctrl-C or a request to end, so that finished results can be written. A second one ends at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController()
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(name, () => (controller.signal.aborted ? process.exit(2) : controller.abort()))
  }
  return controller.signal
}
