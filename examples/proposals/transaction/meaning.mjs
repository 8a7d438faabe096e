export default function ({ value, today, history }) {
  if (!value || today.outcome === 'hidden') return
  const isDone = (step) => history.some(({ tool, succeeded }) => tool === step && succeeded)
  if (!value.after.every(isDone)) return { outcome: 'rejected' }
  if (value.compensate) return { restricts: { sequence: { on_failure: value.compensate } } }
}
