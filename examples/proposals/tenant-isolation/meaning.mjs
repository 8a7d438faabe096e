export default function ({ value, today, directory, state }) {
  if (!value || today.outcome === 'hidden') return
  const tenant = directory.claims[value.claim]
  if (tenant === undefined || tenant !== state.row[value.column]) return { outcome: 'rejected' }
}
