export default function ({ value, today, args, history }) {
  if (!value || today.outcome !== 'runs') return
  const total = [...history, args].reduce((sum, call) => sum + (call[value.param] ?? 0), 0)
  if (total > value.above) return { outcome: 'gated' }
}
