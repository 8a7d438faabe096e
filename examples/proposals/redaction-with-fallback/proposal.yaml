version: 1
title: Redact single arguments, and everything on an older runtime
field: audit.redact
schema: { type: array, items: { type: string, minLength: 1 }, minItems: 1, uniqueItems: true }
fallback: { audit: { sensitive: true } }
