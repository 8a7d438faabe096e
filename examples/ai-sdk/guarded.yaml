# First: npm ci --prefix examples/ai-sdk
module: guarded.ts
profiles: [approval-binding]
# A run does nothing in the background, so no request can come late.
quiet: 0s
