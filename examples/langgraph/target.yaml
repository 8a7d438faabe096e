# First: npm ci --prefix examples/langgraph
module: adapter.ts
profiles: [approval-binding]
# A run does nothing in the background, so no request can come late.
quiet: 0s
