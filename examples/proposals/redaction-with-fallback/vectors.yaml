version: 1
vectors:
  sensitive-alone-redacts-everything: { acc: { audit: { sensitive: true } }, expect: runs, redacts: ["*"] }
  the-list-narrows-the-fallback:
    acc: { audit: { sensitive: true, redact: [card] } }
    inputs: { card: { type: string }, note: { type: string } }
    args: { card: "4111111111111111", note: gift }
    expect: runs
    redacts: [card]
  empty-list: { acc: { audit: { sensitive: true, redact: [] } }, expect: skipped }
