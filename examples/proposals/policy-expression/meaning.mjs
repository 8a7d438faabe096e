export default function ({ value, today, args, state }) {
  if (!value || today.outcome === 'hidden') return
  const [param, operator, path] = value.split(' ')
  const limit = state.order[path.split('.')[1]]
  if (operator === '<' ? args[param] >= limit : args[param] > limit) return { outcome: 'rejected' }
}
