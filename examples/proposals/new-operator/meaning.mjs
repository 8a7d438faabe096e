// `today` is decided without the new conditions, since v1 cannot read them.
export default function ({ today, conditions, operation }) {
  const added = conditions.filter(({ op }) => op === 'starts_with')
  if (added.some(({ param }) => operation.inputs[param]?.type !== 'string')) return { outcome: 'skipped' }
  const matches = added.some(({ actual, value }) => actual?.startsWith(value))
  if (matches && today.outcome === 'runs') return { outcome: 'gated' }
}
