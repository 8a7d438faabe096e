export default function ({ value, today }) {
  if (value && today.outcome === 'gated') return { restricts: { approval: { lapses_after: value } } }
}
