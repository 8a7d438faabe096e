export default function ({ value, today, directory }) {
  if (!value || today.outcome !== 'gated') return
  const { role, levels = 1 } = value
  const holders = directory.people.filter((person) => person.role === role)
  return holders.length < levels ? { outcome: 'rejected' } : { restricts: { approval: { role, levels } } }
}
