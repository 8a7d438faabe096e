/** The item whose scores are greatest, comparing earlier scores first. Of equals, the last. */
export function best<T>(items: readonly T[], scoresOf: (item: T) => (number | boolean)[]): T | undefined {
  if (items.length < 2) return items[0]
  const ranked = items.map((item) => ({ item, scores: scoresOf(item).map(Number) }))
  return ranked.reduce((leader, rival) => {
    const lead = leader.scores.map((score, at) => score - (rival.scores[at] as number)).find((gap) => gap !== 0)
    return lead !== undefined && lead > 0 ? leader : rival
  }).item
}
