export const FILES = { proposal: 'proposal.yaml', meaning: 'meaning.mjs', vectors: 'vectors.yaml' }
export const SCENARIOS = 'scenarios'
