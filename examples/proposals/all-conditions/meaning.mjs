export default function ({ value, today, declaration, conditions }) {
  if (value !== 'all' || today.outcome === 'hidden' || declaration.approval.required) return
  // `every` holds for an empty list, which must still ask for nothing.
  const allMatch = conditions.length > 0 && conditions.every(({ matches }) => matches)
  return { outcome: allMatch ? 'gated' : 'runs' }
}
